#pragma once

#include "chain/arena/Arena.h"
#include "chain/arena/Schedule.h"
#include "chain/arena/Strategies.h"
#include "tests/support/TestChain.h"

namespace lifechain::test {

/// An arena on a node of its own, where the chain's account has a profile.
struct TestArena : TestChain {
    /// The node holds transactions to the cap of public chains.
    explicit TestArena(const QStringList& options = {})
        : TestChain(QStringList{"--enable-tx-gas-limit"} + options)
    {
    }

    static ChallengeRules dilemma(int turns = 200) { return ChallengeRules::usual(Game::Dilemma, turns); }
    static Bytes fixture(const QString& name)
    {
        return code("chain/contracts/artifacts/arena/fixtures/" + name + ".hex");
    }

    ProfileId newProfile(const QString& handle, const SecretKey& owner) const
    {
        must(trySend(must(arena.profiles().create(handle)), owner));
        return must(arena.profiles().find(handle))->id;
    }

    Challenge newChallenge(const ChallengeRules& rules) const
    {
        const Receipt receipt = send(must(arena.createChallenge(profile, "Trial", rules)));
        return must(Challenge::open(connection, must(arena.challengeCreatedIn(receipt))));
    }

    Address newBot(ByteView creationCode, const QString& name) const
    {
        return *send(must(strategyDeployment(creationCode, profile, name))).deployed;
    }
    Address builtIn(const QString& name) const { return newBot(must(findBuiltIn(name)).code(), name); }
    /// See `Rogue.sol` for the vices.
    Address rogue(const QString& vice) const { return newBot(fixture("Rogue"), vice); }

    Challenge challengeOf(const ChallengeRules& rules, const std::vector<Address>& bots) const
    {
        const Challenge challenge = newChallenge(rules);
        for (const Address& bot : bots)
            send(challenge.enter(bot));
        return challenge;
    }

    std::vector<PlayedMatch> playAll(const Challenge& challenge) const
    {
        std::vector<PlayedMatch> played;
        const MatchPlan plan =
            must(planMatches(connection, challenge, must(challenge.read()), key.address(), MatchChoice::All));
        for (const MatchBatch& batch : plan.batches)
            std::ranges::copy(challenge.playedIn(send(batch.call)), std::back_inserter(played));
        return played;
    }

    /// A function that the clients have no need of.
    Call callOf(const Address& contract, std::string_view signature, const AbiValues& arguments = {}) const
    {
        return ArenaContract{rpc(), contract}.call(signature, arguments);
    }
    AbiValue view(const Address& contract, std::string_view signature, std::string_view result,
                  const AbiValues& arguments = {}) const
    {
        return must(ArenaContract{rpc(), contract}.ask(signature, arguments, result, {})).front();
    }

    Arena arena = must(Arena::open(connection, *send(Arena::deployment()).deployed));
    ProfileId profile = newProfile("host", key);
};

/// One side's moves, as C, D, and F for a fault.
inline QString movesOf(const Battle& battle, int side)
{
    QString moves;
    for (const DilemmaTurn& turn : battle.turns)
        moves += turn.faulted[side] ? 'F' : turn.defected[side] ? 'D' : 'C';
    return moves;
}

} // namespace lifechain::test
