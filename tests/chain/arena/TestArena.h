#pragma once

#include "chain/arena/Arena.h"
#include "chain/arena/ArenaDeployment.h"
#include "chain/arena/Schedule.h"
#include "chain/arena/Strategies.h"
#include "chain/rpc/Reply.h"
#include "chain/sending/fees/GasLimit.h"
#include "tests/support/TestChain.h"

#include <QJsonObject>

namespace lifechain::test {

inline Arena deployArena(const TestChain& chain)
{
    ArenaDeployment deployment;
    while (const auto part = deployment.nextPart())
        deployment.deployed(*chain.send(*part).deployed);
    return TestChain::must(Arena::open(chain.connection, *deployment.arena()));
}

/// A strategy for the dilemma as an article would print it. Its statements start on line 4.
inline QString pastedStrategy(const QString& statements, const QString& members = {})
{
    return "contract Pasted is Bot {\n"
           "    constructor(uint256 owner, string memory name) Bot(owner, name) {}\n"
           "    function play(address opponent, bool[] calldata theirs, bool[] calldata own) external "
           "override "
           "returns (bool) {\n" +
           statements + "\n    }\n" + members + "\n}\n";
}

/// An arena on a node of its own, where the chain's account has a profile.
struct TestArena : TestChain {
    /// The node holds transactions to the cap of public chains.
    explicit TestArena(const QStringList& options = {})
        : TestChain(QStringList{"--enable-tx-gas-limit", "--auto-impersonate"} + options)
    {
    }

    static ChallengeRules dilemma(int turns = 200) { return ChallengeRules::usual(Game::Dilemma, turns); }
    static Bytes fixture(const QString& name)
    {
        return code("chain/contracts/artifacts/arena/fixtures/" + name + ".hex");
    }

    /// For setting a scene: one request, without the signing, the journal and the polling of `send`.
    Receipt arrange(const Call& call) const
    {
        QJsonObject transaction{{"from", key.address().toString()},
                                {"data", toHex(call.data)},
                                {"gas", toQuantity(transactionGasCap)}};
        if (call.to)
            transaction["to"] = call.to->toString();
        const Receipt receipt = receiptFromJson(ask("eth_sendTransactionSync", {transaction})).value();
        if (!receipt.succeeded)
            qFatal("It reverted: %s", whyNot(rpc().call(call, key.address(), {})).constData());
        return receipt;
    }

    ProfileId newProfile(const QString& handle, const SecretKey& owner) const
    {
        must(trySend(must(arena.profiles().create(handle)), owner));
        return must(arena.profiles().find(handle))->id;
    }

    Challenge newChallenge(const ChallengeRules& rules) const
    {
        const Receipt receipt = arrange(must(arena.createChallenge(profile, "Trial", rules)));
        return must(Challenge::open(connection, must(arena.challengeCreatedIn(receipt))));
    }

    Address newBot(ByteView creationCode, const QString& name) const
    {
        return *arrange(must(strategyDeployment(creationCode, profile, name))).deployed;
    }
    Address builtIn(const QString& name) const { return newBot(must(findBuiltIn(name)).code(), name); }
    /// See `Rogue.sol` for the vices.
    Address rogue(const QString& vice) const { return newBot(fixture("Rogue"), vice); }

    Challenge challengeOf(const ChallengeRules& rules, const std::vector<Address>& bots) const
    {
        const Challenge challenge = newChallenge(rules);
        for (const Address& bot : bots)
            arrange(challenge.enter(bot));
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

    Arena arena = deployArena(*this);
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
