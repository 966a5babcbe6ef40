// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

enum Game {
    Dilemma,
    Duel
}

/// @notice What is fixed when a challenge is created. The seed is the duel's, and the payoffs the dilemma's.
struct Rules {
    Game game;
    uint16 turns;
    uint24 gasPerMove;
    uint64 seed;
    int32 reward;
    int32 sucker;
    int32 temptation;
    int32 punishment;
}

struct Summary {
    address challenge;
    string name;
    uint64 profile;
    Rules rules;
    uint16 entrants;
    uint24 played;
}

/// @notice What a strategy said of itself when its owner listed it. It cannot change its story later.
struct Listing {
    address bot;
    uint64 profile;
    Game game;
    string name;
}

/// @title What a challenge needs of its arena
interface IArena {
    function listEntrant(address bot, uint64 profile, Game game) external;
    function listingOf(address bot) external view returns (Listing memory);
}

/// @title Lists that are read a page at a time
library Pages {
    /// @dev How many of the `count` items from `offset` on are in a list of this length.
    function size(uint256 length, uint256 offset, uint256 count) internal pure returns (uint256) {
        if (offset >= length) return 0;
        return count < length - offset ? count : length - offset;
    }
}
