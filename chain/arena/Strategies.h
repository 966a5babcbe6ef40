#pragma once

#include "chain/arena/Profiles.h"
#include "chain/arena/source/Compiler.h"

#include <QMap>

namespace lifechain {

/// A strategy that comes with Lifechain, ready compiled.
struct BuiltInStrategy {
    /// As in "tit-for-tat".
    const char* id;
    /// The name given at deployment, as in "Tit For Tat".
    const char* name;
    /// As in "TitForTat".
    const char* contract;
    Game game;

    /// The creation code, without the constructor's arguments.
    Bytes code() const;
    /// It compiles as a user's file would, so it can serve as a template.
    QString source() const;
};

/// The dilemma's thirteen, then the duel's three from the weakest to the strongest.
std::span<const BuiltInStrategy> builtInStrategies();
std::vector<BuiltInStrategy> builtInStrategies(Game game);
/// Matches an id or a name, ignoring case. Fails with `UnknownBuiltIn`.
Result<BuiltInStrategy> findBuiltIn(const QString& typed);

/// A short strategy for the dilemma, to start from.
QString exampleStrategy();

/// The Solidity files that a strategy may import, by name: "Bot.sol", "DuelBot.sol", what they use, and the
/// built-in strategies.
QMap<QString, QString> importableSources();

/// The game that a compiled contract plays. Fails if the contract is not a deployable strategy.
Result<Game> gameOf(const Compilation& compilation);

/// Deploys compiled code with `(uint256 ownerProfile, string name)`. The receipt's `deployed` is its address.
Result<Call> strategyDeployment(ByteView creationCode, ProfileId owner, const QString& name);

} // namespace lifechain
