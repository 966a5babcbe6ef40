#pragma once

#include "chain/arena/Challenge.h"

namespace lifechain {

/// Why a strategy's results may not be the same whenever, and by whomever, its matches are played.
struct StrategyFlags {
    bool readsBlock = false;
    bool readsChangeableState = false;
    /// Its code is not what it entered with, so all its moves are faults.
    bool hasChanged = false;

    /// `pin` is an entrant's, or empty.
    static StrategyFlags of(ByteView deployedCode, Game game, ByteView pin = {});
    /// Takes one request.
    static Result<StrategyFlags> read(const Rpc& rpc, const Entrant& entrant, Game game,
                                      std::stop_token stop = {});

    bool any() const { return readsBlock || readsChangeableState || hasChanged; }
};

} // namespace lifechain
