// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";

import {Game, IArena, Listing, Pages, Rules} from "./ChallengeTypes.sol";
import {Contained} from "./Contained.sol";
import {Deployments} from "./Deployments.sol";
import {IChallenge} from "./Entrant.sol";
import {Ownership} from "./Ownership.sol";

/// @title A challenge's entrants: who may register one, and until when
abstract contract Roster is IChallenge {
    /// @dev Two storage words. The totals cannot overflow: 999 matches of 1,000 turns at 2^31 need 52 bits.
    struct Entrant {
        address bot;
        int56 score;
        uint16 played;
        uint24 faults;
        /// @dev The start of the hash of the code that it had when it entered.
        bytes31 code;
        bool isExcluded;
    }

    struct Row {
        Entrant entrant;
        uint64 profile;
        string name;
    }

    uint256 private constant MOST_ENTRANTS = 1000;

    IArena public arena;
    uint64 internal _profile;
    IERC721 public profiles;
    uint40 internal _closesAt;
    uint24 internal _played;
    uint16 internal _excluded;

    Rules internal _rules;
    Entrant[] internal _entrants;
    /// @dev One more than its place in `_entrants`.
    mapping(address bot => uint256 number) private _numbers;
    mapping(uint64 profile => uint256 count) private _entries;

    event Entered(address indexed bot, uint64 indexed profile, uint256 entrant);
    event Excluded(address indexed bot);

    error AlreadyEntered(address bot);
    error ChallengeFull(uint256 most);
    error Closed();
    error HasPlayed(address bot);
    error NotAgreed(address bot);
    error NotEntered(address bot);
    error TooManyEntries(uint256 most);
    error WrongGame(address bot);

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

    /// @notice Takes an entrant that has played no match out of them all, for good. The owner of the challenge's
    /// profile must call this.
    function exclude(address bot) external {
        Ownership.check(profiles, _profile, msg.sender);
        Entrant storage entrant = _entrants[entrantOf(bot)];
        if (entrant.played != 0) revert HasPlayed(bot);
        if (entrant.isExcluded) return;
        entrant.isExcluded = true;
        unchecked {
            ++_excluded;
        }
        emit Excluded(bot);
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

    /// @notice Its place in the order of registration, from 0.
    function entrantOf(address bot) public view returns (uint256) {
        if (_numbers[bot] == 0) revert NotEntered(bot);
        return _numbers[bot] - 1;
    }

    /// @dev Its address, or else one without code, so that every move is a fault once its code has changed.
    function _pinned(Entrant storage entrant) internal view returns (address) {
        return bytes31(entrant.bot.codehash) == entrant.code ? entrant.bot : address(0);
    }

    /// @dev `account` is known to have agreed, and must be the owner.
    function _enter(address bot, Listing memory listing, address account) private {
        bool isListed = listing.profile != 0;
        (uint64 profile, Game game) = isListed ? (listing.profile, listing.game) : Contained.claimOf(bot);
        Ownership.check(profiles, profile, account);
        if (game != _rules.game) revert WrongGame(bot);
        if (_numbers[bot] != 0) revert AlreadyEntered(bot);
        if (_entrants.length == MOST_ENTRANTS) revert ChallengeFull(MOST_ENTRANTS);
        // solhint-disable-next-line not-rely-on-time
        if (_closesAt != 0 && block.timestamp > _closesAt) revert Closed();
        uint256 most = _rules.entriesPerProfile;
        if (most != 0 && ++_entries[profile] > most) revert TooManyEntries(most);
        emit Entered(bot, profile, _entrants.length);
        _entrants.push(Entrant(bot, 0, 0, 0, bytes31(bot.codehash), false));
        _numbers[bot] = _entrants.length;
        if (!isListed) arena.listEntrant(bot, profile, game);
    }
}
