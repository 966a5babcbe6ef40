// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

enum Game {
    Dilemma,
    Duel
}

/// @notice What is fixed when a challenge is created. The payoffs and the noise are the dilemma's.
struct Rules {
    Game game;
    uint16 turns;
    uint24 gasPerMove;
    /// @dev A duel's openings are made from it. A noisy dilemma draws its own as its first match is played.
    uint64 seed;
    int32 reward;
    int32 sucker;
    int32 temptation;
    int32 punishment;
    /// @dev Whether a move of the dilemma may have more than `gasPerMove`, from what its side has saved.
    bool savesGas;
    /// @dev How many moves in 10,000 come out as the opposite of what was meant.
    uint16 noise;
    /// @dev 0 for no limit.
    uint16 entriesPerProfile;
    /// @dev The seconds from its creation for which it takes entries, or 0 for ever.
    uint32 openFor;
}

struct Summary {
    address challenge;
    string name;
    uint64 profile;
    Rules rules;
    uint16 entrants;
    uint24 played;
    /// @dev How many of the entrants play no match.
    uint16 excluded;
    /// @dev The last second in which it takes entries, or 0 for none.
    uint40 closesAt;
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
