#pragma once

#include "chain/arena/Battle.h"
#include "chain/arena/source/Compiler.h"

namespace lifechain {

/// Turns count from 1. In a duel they are one side's moves, with those of the second game after the first's.
struct MoveGas {
    int turn = 0;
    int offered = 0;
    int used = 0;
};

struct FaultDetail {
    enum class Kind { Revert, Panic, OutOfGas, Write, IllegalAnswer };

    int turn = 0;
    Kind kind = Kind::Revert;
    /// A `FaultError`.
    Error reason = FaultError::Reverted;
    SourceLine place;
};

struct LogLine {
    int turn = 0;
    /// Untrusted.
    QString text;
};

/// A match that left no trace on any chain, with notes on the moves of one side: in sparring, side A.
struct Bout {
    /// Side B. The id is a built-in strategy's, and the address a deployed one's.
    QString opponent;
    QString opponentId;
    std::optional<Address> opponentAddress;
    Battle battle;
    std::vector<MoveGas> gas;
    std::vector<FaultDetail> faults;
    std::vector<LogLine> logs;
};

} // namespace lifechain
