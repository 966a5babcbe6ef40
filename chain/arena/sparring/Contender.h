#pragma once

#include "chain/arena/Strategies.h"
#include "chain/arena/code/CodeScan.h"

namespace lifechain {

/// A strategy that is to spar: one that is only compiled, or one on a chain.
struct Contender {
    /// Untrusted. The id is a built-in strategy's, or else empty.
    QString name;
    QString id;
    Game game = Game::Dilemma;
    /// For one that is not deployed: without the constructor's arguments.
    Bytes creationCode;
    std::optional<Address> address;
    /// Empty if it is unknown.
    Bytes deployedCode;
    CodeScan scan;
    /// For one on a chain: the storage that its moves read.
    std::map<BigInt, Word> storage;
    /// Null unless it came from a source or an artifact.
    std::shared_ptr<const Compilation> compilation;

    static Contender of(const BuiltInStrategy& builtIn);
    /// Fails as `gameOf` does.
    static Result<Contender> of(const Compilation& compilation);
    /// Reads what is needed to play it elsewhere. Without a game, it asks for that and for the name, and
    /// fails with `NotAStrategy`.
    static Result<Contender> at(const Rpc& rpc, const Address& bot, std::optional<Game> game,
                                std::stop_token stop = {});

    /// Whether it can play on a node other than its own.
    bool isPortable() const { return !address || scan.isSelfContained; }
};

} // namespace lifechain
