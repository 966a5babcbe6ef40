// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";

import {Game, IArena, Listing, Pages, Rules} from "./ChallengeTypes.sol";
import {Contained} from "./Contained.sol";
import {Deployments} from "./Deployments.sol";
import {IChallenge} from "./Entrant.sol";
import {Ownership} from "./Ownership.sol";

/// @title A challenge's entrants: who may register one, and how they rank
abstract contract Roster is IChallenge {
    /// @dev One storage word. The totals cannot overflow: 999 matches of 1,000 turns at 2^31 need 52 bits.
    struct Entrant {
        address bot;
        int56 score;
        uint16 played;
        uint24 faults;
    }

    struct Row {
        Entrant entrant;
        uint64 profile;
        string name;
    }

    uint256 private constant MOST_ENTRANTS = 1000;

    IArena public immutable arena;
    IERC721 public immutable profiles;

    Rules internal _rules;
    Entrant[] internal _entrants;
    /// @dev One more than its place in `_entrants`.
    mapping(address bot => uint256 number) private _numbers;

    event Entered(address indexed bot, uint64 indexed profile, uint256 entrant);

    error AlreadyEntered(address bot);
    error ChallengeFull(uint256 most);
    error NotAgreed(address bot);
    error NotEntered(address bot);
    error WrongGame(address bot);

    constructor(IERC721 registry) {
        arena = IArena(msg.sender);
        profiles = registry;
    }

    /// @notice Registers a strategy. The owner of its profile must call this.
    function enter(address bot) external {
        _enter(bot, arena.listingOf(bot), msg.sender);
    }

    /// @notice The same, called by the strategy. What it says proves nothing, so the owner must also have
    /// adopted its code: by listing it in the arena, or by deploying it, which its address shows.
    /// @param asker Who the strategy says has called it.
    function enterCaller(address asker, uint256 deploymentNonce) external {
        Listing memory listing = arena.listingOf(msg.sender);
        bool isAdopted = listing.profile != 0 || Deployments.addressOf(asker, deploymentNonce) == msg.sender;
        // The origin never grants anything. It only keeps a stranger from using a careless strategy's back door.
        // solhint-disable-next-line avoid-tx-origin
        if (!isAdopted || asker != tx.origin) revert NotAgreed(msg.sender);
        _enter(msg.sender, listing, asker);
    }

    /// @notice In order of registration.
    function entrants(uint256 offset, uint256 count) external view returns (Row[] memory page) {
        page = new Row[](Pages.size(_entrants.length, offset, count));
        for (uint256 index = 0; index < page.length; ++index) {
            Entrant memory entrant = _entrants[offset + index];
            Listing memory listing = arena.listingOf(entrant.bot);
            page[index] = Row(entrant, listing.profile, listing.name);
        }
    }

    /// @notice Highest score first, and among equals the earlier entrant.
    function ranking() external view returns (address[] memory bots) {
        // Each key is a score above the entrant's place counted backwards, so that one order serves for both.
        int256[] memory keys = new int256[](_entrants.length);
        for (uint256 index = 0; index < keys.length; ++index)
            keys[index] = (int256(_entrants[index].score) << 16) | int256(0xffff - index);
        _sortDescending(keys);
        bots = new address[](keys.length);
        for (uint256 index = 0; index < keys.length; ++index)
            bots[index] = _entrants[0xffff - uint256(keys[index] & 0xffff)].bot;
    }

    function getBotCount() external view returns (uint256) {
        return _entrants.length;
    }

    /// @notice In order of registration, as Lensgame's is. `ranking` sorts.
    function getLeaderboardAt(uint256 index) external view returns (address) {
        return _entrants[index].bot;
    }

    function getPoints(address bot) external view returns (int256) {
        return _entrants[entrantOf(bot)].score;
    }

    /// @notice Its place in the order of registration, from 0.
    function entrantOf(address bot) public view returns (uint256) {
        if (_numbers[bot] == 0) revert NotEntered(bot);
        return _numbers[bot] - 1;
    }

    /// @dev `account` is known to have agreed, and must be the owner.
    function _enter(address bot, Listing memory listing, address account) private {
        bool isListed = listing.profile != 0;
        (uint64 profile, Game game) = isListed ? (listing.profile, listing.game) : Contained.claimOf(bot);
        Ownership.check(profiles, profile, account);
        if (game != _rules.game) revert WrongGame(bot);
        if (_numbers[bot] != 0) revert AlreadyEntered(bot);
        if (_entrants.length == MOST_ENTRANTS) revert ChallengeFull(MOST_ENTRANTS);
        emit Entered(bot, profile, _entrants.length);
        _entrants.push(Entrant(bot, 0, 0, 0));
        _numbers[bot] = _entrants.length;
        if (!isListed) arena.listEntrant(bot, profile, game);
    }

    /// @dev Shell's sort. OpenZeppelin's quicksort overflows the stack on a long list that is in order.
    function _sortDescending(int256[] memory keys) private pure {
        for (uint256 gap = keys.length / 2; gap > 0; gap /= 2) {
            for (uint256 index = gap; index < keys.length; ++index) {
                for (uint256 place = index; place >= gap && keys[place - gap] < keys[place]; place -= gap)
                    (keys[place - gap], keys[place]) = (keys[place], keys[place - gap]);
            }
        }
    }
}
