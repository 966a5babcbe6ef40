// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Rules} from "./ChallengeTypes.sol";
import {Referee} from "./Referee.sol";

// solhint-disable no-inline-assembly

/// @title One match, with notes on each move of one side
/// @notice It is never deployed: an `eth_call` lends its code to an address, and leaves nothing behind.
abstract contract Sparring is Referee {
    /// @dev Creation code with its arguments, or else the address of a strategy that exists.
    struct Contender {
        bytes code;
        address deployed;
    }

    /// @dev A move's note is a word, and then the start of its return data. The word has 64 bits each, from the
    /// highest, for the gas offered, the gas used, whether it returned, and the data's length.
    uint256 private constant WORDS_IN_NOTE = 11;

    error NotDeployable();

    /// @return outcome As a challenge gives it.
    /// @return record The game's record, a note for each of `moves` from the last to the first, and `side`.
    /// @return opponent Side B's address, which is the same in `repeat`.
    function spar(Contender memory a, Contender memory b, Rules memory rules, uint256 number, uint8 side, uint256 moves)
        external
        returns (uint256 outcome, uint256[] memory record, address opponent)
    {
        address own = _deploy(a);
        opponent = _deploy(b);
        record = new uint256[](_recordLength(rules.turns) + moves * WORDS_IN_NOTE + 1);
        record[record.length - 1] = side;
        outcome = _outcomeOf(_playMatch(rules, own, opponent, number, record));
    }

    /// @notice Puts questions to side A again, each with its gas, so that a trace shows what it does.
    function repeat(Contender memory a, Contender memory b, bytes[] calldata questions, uint256[] calldata allowances)
        external
    {
        address own = _deploy(a);
        _deploy(b);
        for (uint256 index = 0; index < questions.length; ++index) {
            bytes calldata question = questions[index];
            uint256 allowance = allowances[index];
            assembly ("memory-safe") {
                calldatacopy(mload(0x40), question.offset, question.length)
                pop(staticcall(allowance, own, mload(0x40), question.length, 0, 0))
            }
        }
    }

    function _observe(uint256[] memory record, uint256 side, uint256 move, uint256 offered, uint256 used, bool returned)
        internal
        pure
        override
    {
        if (side != record[record.length - 1]) return;
        uint256 place = record.length - 1 - (move + 1) * WORDS_IN_NOTE;
        assembly ("memory-safe") {
            let note := add(record, shl(5, add(place, 1)))
            let kept := returndatasize()
            mstore(note, or(or(shl(192, offered), shl(128, used)), or(shl(64, returned), kept)))
            if gt(kept, shl(5, sub(WORDS_IN_NOTE, 1))) { kept := shl(5, sub(WORDS_IN_NOTE, 1)) }
            returndatacopy(add(note, 32), 0, kept)
        }
    }

    function _deploy(Contender memory contender) private returns (address deployed) {
        bytes memory code = contender.code;
        deployed = contender.deployed;
        assembly ("memory-safe") {
            if mload(code) { deployed := create(0, add(code, 32), mload(code)) }
        }
        // Asking for the code also warms the account, as a challenge does when it checks the code's hash.
        if (deployed.code.length == 0 && code.length != 0) revert NotDeployable();
    }
}
