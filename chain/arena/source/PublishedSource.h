#pragma once

#include "chain/arena/Arena.h"
#include "chain/arena/source/Compiler.h"

namespace lifechain {

/// A deployed strategy's source, and whether its code bears it out.
struct PublishedSource {
    SourceBundle source;
    /// It is a built-in strategy's code, so nobody had to publish it.
    bool isBuiltIn = false;
    /// A value if the source compiles to the strategy's code. Otherwise `OtherCode`, or why it was not
    /// compiled.
    Result<> verdict;

    /// It compiles, so it blocks for a few seconds. Fails with `NotPublished` or `BadPublication`.
    static Result<PublishedSource> read(const Rpc& rpc, const Arena& arena, const Address& bot,
                                        std::stop_token stop = {});
};

/// The call that publishes the compilation's source. Fails with `OtherCode` unless the strategy has that
/// code.
Result<Call> publication(const Rpc& rpc, const Arena& arena, const Address& bot,
                         const Compilation& compilation, std::stop_token stop = {});

} // namespace lifechain
