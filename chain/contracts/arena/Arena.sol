// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Clones} from "@openzeppelin/contracts/proxy/Clones.sol";
import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {ChainBlock} from "./ChainBlock.sol";
import {Challenge} from "./Challenge.sol";
import {Game, IArena, Listing, Pages, Rules, Summary} from "./ChallengeTypes.sol";
import {Contained} from "./Contained.sol";
import {Forum} from "./Forum.sol";
import {Ownership} from "./Ownership.sol";

/// @title Creates and lists challenges, and lists strategies
/// @notice It has no owner and holds no coins. It lists only the challenges that it made, so their code is known.
contract Arena is IArena, Forum {
    uint256 private constant LONGEST_NAME = 64;

    address private immutable _dilemma;
    address private immutable _duel;
    address private immutable _community;

    mapping(address challenge => bool isOurs) public isChallenge;
    Challenge[] private _challenges;
    address[] private _strategies;
    mapping(address bot => Listing listing) private _listings;
    /// @notice The block of a strategy's latest `SourcePublished`, or 0.
    mapping(address bot => uint256 number) public sourceBlock;

    event ChallengeCreated(address indexed challenge, uint64 indexed profile);
    event SourcePublished(address indexed bot, bytes source);
    event StrategyListed(address indexed bot, uint64 indexed profile);

    error AlreadyListed(address bot);
    error BadName(uint256 longest);

    /// @dev The parts are deployed first, since one transaction for them all would nearly fill a block under EIP-8037.
    /// @param registry A new `Profiles`.
    /// @param dilemma The `DilemmaChallenge` to clone, as `duel` is the `DuelChallenge`.
    constructor(IERC721 registry, address dilemma, address duel, address community) Forum(registry) {
        _dilemma = dilemma;
        _duel = duel;
        _community = community;
    }

    /// @notice Runs the functions of `Community`.
    // solhint-disable-next-line payable-fallback, no-complex-fallback
    fallback(bytes calldata input) external returns (bytes memory) {
        return Address.functionDelegateCall(_community, input);
    }

    function createChallenge(uint64 profile, string calldata name, Rules calldata rules)
        external
        onlyOwnerOf(profile)
        returns (Challenge challenge)
    {
        if (bytes(name).length == 0 || bytes(name).length > LONGEST_NAME) revert BadName(LONGEST_NAME);
        challenge = Challenge(Clones.clone(rules.game == Game.Dilemma ? _dilemma : _duel));
        isChallenge[address(challenge)] = true;
        _challenges.push(challenge);
        _record(profile, Action.CreatedChallenge, uint160(address(challenge)), 0, 0);
        challenge.initialise(profiles, profile, name, rules);
        emit ChallengeCreated(address(challenge), profile);
    }

    /// @notice The owner of the profile that the strategy names must call this.
    function listStrategy(address bot) external {
        (uint64 profile, Game game) = Contained.claimOf(bot);
        Ownership.check(profiles, profile, msg.sender);
        _list(bot, profile, game);
    }

    /// @notice The same, for a challenge that has checked the owner.
    function listEntrant(address bot, uint64 profile, Game game) external {
        if (!isChallenge[msg.sender]) revert UnknownSubject(msg.sender);
        _list(bot, profile, game);
    }

    /// @notice The owner of a listed strategy's profile must call this. Nothing here checks the source.
    function publishSource(address bot, bytes calldata source) external onlyOwnerOf(_listings[bot].profile) {
        sourceBlock[bot] = ChainBlock.number();
        emit SourcePublished(bot, source);
    }

    /// @notice Its profile is 0 unless it is listed.
    function listingOf(address bot) external view returns (Listing memory) {
        return _listings[bot];
    }

    function counts() external view returns (uint256, uint256) {
        return (_challenges.length, _strategies.length);
    }

    /// @notice Oldest first.
    function challenges(uint256 offset, uint256 count) external view returns (Summary[] memory page) {
        page = new Summary[](Pages.size(_challenges.length, offset, count));
        for (uint256 index = 0; index < page.length; ++index) page[index] = _challenges[offset + index].summary();
    }

    /// @notice Oldest first.
    function strategies(uint256 offset, uint256 count) external view returns (Listing[] memory page) {
        page = new Listing[](Pages.size(_strategies.length, offset, count));
        for (uint256 index = 0; index < page.length; ++index) page[index] = _listings[_strategies[offset + index]];
    }

    /// @notice An arena of version 1 could take its profiles from another registry.
    function hasOwnProfiles() external pure returns (bool) {
        return true;
    }

    function identity() external pure returns (bytes32 kind, uint16 version) {
        return ("Lifechain arena", 2);
    }

    function _checkSubject(address subject, uint256 battle) internal view override {
        if (!isChallenge[subject]) {
            // Worlds come in several versions, so the client tells them from other contracts.
            if (battle != 0 || subject.code.length == 0) revert UnknownSubject(subject);
        } else if (battle != 0 && !Challenge(subject).isPlayed(battle - 1)) {
            revert Challenge.NotPlayed();
        }
    }

    function _list(address bot, uint64 profile, Game game) private {
        if (_listings[bot].profile != 0) revert AlreadyListed(bot);
        _listings[bot] = Listing(bot, profile, game, Contained.nameOf(bot));
        _strategies.push(bot);
        _record(profile, Action.ListedStrategy, uint160(bot), 0, 0);
        emit StrategyListed(bot, profile);
    }
}
