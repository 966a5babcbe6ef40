#include "chain/arena/code/StrategyFlags.h"
#include "chain/arena/source/PublishedSource.h"
#include "tests/chain/arena/TestArena.h"

using namespace lifechain;
using namespace lifechain::test;

/// What lets a stranger trust a challenge's results.
class FairPlayTest : public QObject, TestArena
{
    Q_OBJECT

    StrategyFlags flagsOf(const Address& bot, Game game = Game::Dilemma) const
    {
        return must(StrategyFlags::read(rpc(), {.bot = bot}, game));
    }

    SecretKey m_guest = fundedKey();
    ProfileId m_guestsProfile = newProfile("guest", m_guest);

private slots:
    void aContractCannotPlayAMatch()
    {
        const Address relay = rogue("relays");
        const Challenge challenge = challengeOf(dilemma(5), {relay, builtIn("grudger")});
        const Call relayed =
            callOf(relay, "relay(address,uint256[])",
                   {AbiValue::ofAddress(challenge.address()), {.items = {AbiValue::ofNumber(0)}}});
        VERIFY_FAILS(trySend(relayed, key), MatchError::SenderHasCode);
        // Under EIP-7702 an account with a key can run code too.
        const SecretKey delegating = fundedKey();
        ask("anvil_setCode", {delegating.address().toString(), "0xef0100" + relay.toString().mid(2)});
        VERIFY_FAILS(trySend(challenge.play(std::array{0}), delegating), MatchError::SenderHasCode);
        QCOMPARE(playAll(challenge).size(), 1);
    }

    void codeThatChangedAfterEntryOnlyFaults()
    {
        const Address bot = builtIn("cooperator");
        const Challenge challenge = challengeOf(dilemma(5), {bot, builtIn("cooperator")});
        const Entrant entrant = must(challenge.read()).entrants[0];
        QVERIFY(!must(StrategyFlags::read(rpc(), entrant, Game::Dilemma)).any());
        ask("anvil_setCode", {bot.toString(), toHex(must(rpc().code(builtIn("tit-for-tat"))))});
        QVERIFY(must(StrategyFlags::read(rpc(), entrant, Game::Dilemma)).hasChanged);
        QCOMPARE(playAll(challenge).at(0).match.faults, (std::array{5, 0}));
    }

    void movesThatDependOnTheBlockOrOnStateAreFlagged()
    {
        for (const BuiltInStrategy& strategy : builtInStrategies())
            QVERIFY2(!flagsOf(builtIn(strategy.id), strategy.game).any(), strategy.id);
        const auto flags = [this](const QString& statements, const QString& members) {
            const auto compiled =
                must(compileStrategy(SourceBundle::of(pastedStrategy(statements, members))));
            const StrategyFlags found = flagsOf(newBot(compiled.bytecode, "Suspect"));
            return std::pair(found.readsBlock, found.readsChangeableState);
        };
        const QString setter = "bool angry; uint256 patience = 3; function set() external { angry = true; }";
        QCOMPARE(flags("return block.timestamp % 2 == own.length;", {}), std::pair(true, false));
        QCOMPARE(flags("return angry;", setter), std::pair(false, true));
        QCOMPARE(
            flags("return own.length > patience && Bot(opponent).play(address(this), own, new bool[](1));",
                  setter),
            std::pair(false, false));
    }

    void theOwnerExcludesAStrategyBeforeItPlays()
    {
        const std::vector bots{builtIn("defector"), builtIn("cooperator"), builtIn("grudger")};
        const Challenge challenge = challengeOf(dilemma(5), bots);
        VERIFY_FAILS(trySend(must(challenge.exclude(bots[0])), m_guest), ProfileError::NotOwner);
        VERIFY_FAILS(trySend(must(challenge.exclude(key.address())), key), MatchError::NotEntered);
        send(must(challenge.exclude(bots[0])));
        QVERIFY(!trySend(challenge.play(std::array{0}), key));
        QCOMPARE(playAll(challenge).size(), 1);
        VERIFY_FAILS(trySend(must(challenge.exclude(bots[1])), key), MatchError::HasPlayed);
        const ChallengeState state = must(challenge.read());
        QVERIFY(state.entrants[0].isExcluded && !state.isProvisional());
        QCOMPARE(state.standings().size(), 2U);
    }

    void aChallengeClosesAndLimitsEachProfile()
    {
        ChallengeRules rules = dilemma(5);
        QVERIFY(withUsualLimits(rules, connection.network(), 2) == rules);
        rules = withUsualLimits(rules, {.kind = NetworkKind::Test, .chainId = 11'155'111}, 2);
        QCOMPARE(rules.entriesPerProfile, 3);
        QVERIFY(rules.openFor == must(ChallengeRules::parseDuration("14d")));
        const Challenge challenge =
            challengeOf(rules, {builtIn("prober"), builtIn("prober"), builtIn("prober")});
        VERIFY_FAILS(trySend(challenge.enter(builtIn("prober")), key), MatchError::TooManyEntries);
        const auto guestEnters = [&] {
            const Call deployment =
                must(strategyDeployment(must(findBuiltIn("grudger")).code(), m_guestsProfile, "Own"));
            return trySend(challenge.enter(*arrange(deployment).deployed), m_guest);
        };
        VERIFY_OK(guestEnters());
        ask("evm_mine", {must(challenge.summary()).closesAt.toSecsSinceEpoch() + 1});
        VERIFY_FAILS(guestEnters(), MatchError::Closed);
        QCOMPARE(playAll(challenge).size(), 6);
    }

    void unfinishedStandingsGoByTheMean()
    {
        const Challenge challenge = challengeOf(dilemma(10), {builtIn("cooperator"), builtIn("grudger"),
                                                              builtIn("tit-for-tat"), builtIn("defector")});
        send(challenge.play(std::array{matchNumber(0, 1), matchNumber(1, 2), matchNumber(0, 3)}));
        const ChallengeState state = must(challenge.read());
        QVERIFY(state.isProvisional());
        QVERIFY(state.entrants[1].score > state.entrants[3].score);
        QCOMPARE(state.standings()[0].entrant, 3);
    }

    void anArenaWithOtherCodeIsRefused()
    {
        const Challenge challenge = newChallenge(dilemma());
        // The account's first five contracts are the arena's parts. A byte at the end changes no answer.
        for (const std::uint64_t part : {0, 1, 2, 3, 4}) {
            const Address address = contractAddress(key.address(), part);
            const QString real = toHex(must(rpc().code(address)));
            ask("anvil_setCode", {address.toString(), real + "00"});
            VERIFY_FAILS(Arena::open(connection, arena.address()), ArenaError::ForeignCode);
            VERIFY_FAILS(Challenge::open(connection, challenge.address()), ArenaError::ForeignCode);
            ask("anvil_setCode", {address.toString(), real});
        }
        VERIFY_OK(Challenge::open(connection, challenge.address()));
    }

    void aPublishedSourceIsCheckedAgainstTheCode()
    {
        const SourceBundle source = must(SourceBundle::fromJson(
            contentOf(LIFECHAIN_SOURCE_DIR "/tests/chain/arena/samples/source-1.json")));
        const Compilation compiled = must(compileStrategy(source));
        const Address bot = newBot(compiled.bytecode, "Late");
        const Address other = rogue("reverts");
        for (const Address& each : {bot, other})
            send(arena.listStrategy(each));
        VERIFY_FAILS(PublishedSource::read(rpc(), arena, bot), CompilerError::NotPublished);
        VERIFY_FAILS(publication(rpc(), arena, other, compiled), CompilerError::OtherCode);
        VERIFY_FAILS(trySend(must(publication(rpc(), arena, bot, compiled)), m_guest),
                     ProfileError::NotOwner);
        send(must(publication(rpc(), arena, bot, compiled)));
        const PublishedSource published = must(PublishedSource::read(rpc(), arena, bot));
        VERIFY_OK(published.verdict);
        QVERIFY(published.source == source);

        send(must(arena.publishSource(other, bytesOf(source.toJson().toStdString()))));
        VERIFY_FAILS(must(PublishedSource::read(rpc(), arena, other)).verdict, CompilerError::OtherCode);
    }
};

LIFECHAIN_TEST(FairPlayTest)

#include "FairPlayTest.moc"
