#pragma once

#include "chain/arena/ChallengeRules.h"
#include "chain/codec/Address.h"

#include <set>

namespace lifechain {

/// What the code that a strategy's move can reach does, found without running it.
///
/// The scan follows every branch from the move's selector, with a stack whose words are constants, the
/// opponent's address, or unknown. It may see a path that no real move takes, but misses none: what it cannot
/// follow counts as reading changeable state.
struct CodeScan {
    /// The block's number, time or hash, or the transaction's origin or price.
    bool readsBlock = false;
    /// Storage that some function can write, a balance, or a contract other than the opponent.
    bool readsChangeableState = false;
    /// Whether its code and `slotsRead` are all that it needs to play on another node.
    bool isSelfContained = true;
    std::set<BigInt> slotsRead;
    bool callsConsole = false;
    /// It has instructions from after Shanghai, which Ganache lacks.
    bool needsCancun = false;
    /// For each instruction that changes state: its place, then where the functions around it return to.
    std::vector<std::vector<int>> writes;

    static CodeScan of(ByteView deployedCode, Game game);
};

/// As in "play(address,bool[],bool[])".
std::string_view moveSignature(Game game);
/// Where `console.log` sends its messages.
Address consoleAddress();

} // namespace lifechain
