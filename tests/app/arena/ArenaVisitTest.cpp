#include "chain/arena/Community.h"
#include "chain/arena/KnownArenas.h"
#include "chain/arena/Strategies.h"
#include "tests/app/arena/ArenaApp.h"
#include "tests/chain/arena/TestArena.h"
#include "tests/support/LensServer.h"
#include "tests/support/TestGallery.h"

#include <QComboBox>
#include <QJsonObject>

using namespace lifechain;
using namespace lifechain::test;

/// Following a link into a stranger's arena, on an Anvil that poses as Sepolia. The functions share a window.
class ArenaVisitTest : public QObject
{
    Q_OBJECT

    static constexpr auto markup = "<b>%1</b>&\u202e";
    static constexpr auto markupShown = "<b>%1</b>&\ufffd";

    template <typename T>
    static T must(Result<T> result)
    {
        return TestChain::must(std::move(result));
    }

    Challenge create(const QString& name, const ChallengeRules& rules,
                     const std::vector<BuiltInStrategy>& entrants)
    {
        const Receipt receipt = m_chain.send(must(m_arena.createChallenge(1, name, rules)));
        Challenge challenge =
            must(Challenge::open(m_chain.connection, must(m_arena.challengeCreatedIn(receipt))));
        for (const BuiltInStrategy& entrant : entrants) {
            const QString given = rules.game == Game::Duel ? entrant.name : markup;
            m_chain.send(
                challenge.enter(*m_chain.send(must(strategyDeployment(entrant.code(), 1, given))).deployed));
        }
        return challenge;
    }

    QString linkTo(Link::Kind kind, const Address& subject) const
    {
        return Link{kind, 11155111, m_arena.address(), subject}.toString();
    }
    std::uint64_t sentSoFar() const
    {
        return m_chain.rpc().minedCount(*m_app->model().account.address()).value();
    }
    void confirm(const QString& action)
    {
        EVENTUALLY_SAYS(m_app->says("confirmAction"), action);
        m_app->agree();
    }

    TestChain m_chain{{"--chain-id=11155111"}};
    Arena m_arena = deployArena(m_chain);
    LensServer m_lens;
    std::optional<Challenge> m_dilemma;
    std::unique_ptr<ArenaApp> m_app;

private slots:
    void initTestCase()
    {
        m_chain.send(must(m_arena.profiles().create("eve")));
        m_lens.control(
            {{"accounts", QJsonArray{LensServer::account(1, m_chain.key.address(), "lens/<b>eve")}}});
        m_chain.send(must(Community(m_arena).linkLens(1, LensServer::address(1))));
        m_dilemma = create(markup, ChallengeRules::usual(Game::Dilemma, 10),
                           {must(findBuiltIn("cooperator")), must(findBuiltIn("defector"))});
        m_chain.send(must(m_arena.comment(1, {m_dilemma->address()}, markup)));
    }
    void cleanupTestCase() { m_app.reset(); }

    void aLinkWaitsForItsChainAndChangesNothing()
    {
        m_app = std::make_unique<ArenaApp>(QStringList{linkTo(Link::Kind::Challenge, m_dilemma->address())},
                                           NetworkOptions{.lensUrl = m_lens.url()});
        QVERIFY(m_app->text("gridNotice").contains("for Sepolia"));
        QVERIFY(m_app->model().network.state() == NetworkModel::State::Offline);
        m_app->click("createKey");
        EVENTUALLY(m_app->model().account.address().has_value(), true);
        m_chain.fund(*m_app->model().account.address());
        QVERIFY(m_app->connectTo(m_chain.node.url()));
        EVENTUALLY(m_app->says("pageTitle"), markupShown);
        QVERIFY(m_app->isShown("arenaVisit") && !must(KnownArenas().find(m_chain.connection.network())));
        QCOMPARE(sentSoFar(), 0U);
        m_app->click("adoptArena");
        EVENTUALLY(m_app->isShown("arenaVisit"), false);
        QVERIFY(must(KnownArenas().find(m_chain.connection.network())) == m_arena.address());
    }

    void aStrangersWordsStayText()
    {
        QVERIFY(m_app->settle());
        m_app->verifyUsable();
        QVERIFY(m_app->rows("leaderboard").contains(markupShown));
        QVERIFY(m_app->rows("leaderboard", Qt::ToolTipRole).contains("&lt;b&gt;%1&lt;/b&gt;&amp;"));
        m_app->pickSquare({1, 0});
        QCOMPARE(m_app->text("heatReadout"),
                 QString(markupShown) + " and " + markupShown + " have not played yet.");
        m_app->click("showComments");
        QVERIFY(m_app->rows("comments").contains(markupShown));
    }

    void lensHearsNothingUntilItIsTurnedOn()
    {
        m_app->pickRow("comments", "@eve");
        EVENTUALLY(m_app->says("pageTitle"), "@eve");
        QCOMPARE(m_lens.count("requests"), 0);
        m_app->trigger("lensNames");
        EVENTUALLY_SAYS(m_app->text("pageFacts"), "lens/<b>eve on Lens");
        m_app->verifyUsable();
        QCOMPARE(m_lens.count("requests"), 1);
    }

    void followingTakesAProfileOfOnesOwn()
    {
        m_app->click("followProfile");
        m_app->fill("profileHandle", "eve");
        m_app->agree();
        EVENTUALLY_SAYS(m_app->says("arenaNotice"), m_chain.key.address().toString());
        m_app->click("followProfile");
        m_app->fill("profileHandle", "bob");
        m_app->agree();
        confirm("Create the profile @bob");
        confirm("Follow @eve");
        EVENTUALLY_SAYS(m_app->rows("followers"), "@bob");
        QCOMPARE(m_app->text("followProfile"), "Unfollow");
    }

    void onlyOnesOwnMatchesArePlayedAndWithinABudget()
    {
        m_app->pickRow("profileChallenges", "2 strategies");
        EVENTUALLY(m_app->isShown("enterStrategy"), true);
        m_app->enterStrategy("Tit For Tat");
        confirm("Deploy the strategy");
        EVENTUALLY_SAYS(m_app->says("confirmAction"), "Register the strategy");
        m_app->decline();
        QVERIFY(m_app->settle());
        // What has been paid for is not deployed again.
        m_app->enterStrategy("Tit For Tat");
        confirm("Register the strategy");
        EVENTUALLY_SAYS(m_app->says("confirmAction"), "Matches: 2.");
        const std::uint64_t sent = sentSoFar();
        m_app->decline();
        QVERIFY(m_app->settle());
        QCOMPARE(sentSoFar(), sent);

        m_app->click("playMatches");
        EVENTUALLY_SAYS(m_app->says("confirmAction"), "Matches: 2.");
        const Wei budget = must(parseAmount(m_app->text("confirmGreatest").section(' ', 0, 0)));
        const Wei before = m_chain.balance(*m_app->model().account.address());
        m_app->agree();
        EVENTUALLY_SAYS(m_app->says("arenaNotice"), "left to them: 1");
        // It has 39 from two matches, and the cooperator 30 from one.
        QVERIFY(m_app->rows("leaderboard").contains("\n2 · Tit For Tat · 19.5 · @bob"));
        QVERIFY(m_app->isShown("provisional"));
        QVERIFY(!must(m_dilemma->read()).match(0, 1).played);
        QVERIFY(before < m_chain.balance(*m_app->model().account.address()) + budget);
    }

    void aDuelIsReplayedAndItsStrategyCanBePlayed()
    {
        const auto players = builtInStrategies(Game::Duel);
        const Challenge duel = create("Duel", ChallengeRules::usual(Game::Duel, 3), {players[0], players[1]});
        m_chain.send(duel.play(std::array{0}));
        const Battle battle = must(duel.battle(0));
        const Address bot = must(duel.read()).entrants[1].bot;
        m_app->drop(linkTo(Link::Kind::Strategy, bot));
        m_app->pickRow("strategyBattles", players[0].name);
        EVENTUALLY(m_app->isShown("replayGrid"), true);
        m_app->verifyUsable();
        QCOMPARE(m_app->text("scoreB"), QString::number(battle.match.scores[1]));
        // In the second game side B moves first.
        QCOMPARE(m_app->text("detailB"),
                 QString("@eve · cells: %1").arg(battle.games[1].positions.back().board().population(0)));
        m_app->click("resetButton");
        QVERIFY(m_app->text("battleCaption").startsWith(QString("Game 1 · move 1 · ") + players[0].name));

        const std::uint64_t sent = sentSoFar();
        m_app->click("playerB");
        EVENTUALLY(m_app->isShown("duelStrategy"), true);
        m_app->click("duelStrategy");
        m_app->click("playMove");
        const DuelRecord& record = m_app->model().duel.record();
        EVENTUALLY(record.moves.size(), 2U);
        QVERIFY(record.moves[1] == must(duel.askMove(bot, record.positions[1])) && !record.moves[1].isFault);
        QCOMPARE(sentSoFar(), sent);
    }

    void aWorldIsDiscussedAndTheHomePageHasTheNews()
    {
        const Address world = m_chain.deploy().address();
        m_app->drop(Link{Link::Kind::World, 11155111, {}, world}.toString());
        m_app->click("discussWorld");
        EVENTUALLY_SAYS(m_app->says("pageTitle"), world.toShortString());
        m_app->click("followSubject");
        confirm("Follow World");
        EVENTUALLY_SAYS(m_app->says("subjectFollowers"), "@bob");
        m_app->enter("commentText", "Lively");
        confirm("Lively");
        EVENTUALLY_SAYS(m_app->rows("comments"), "Lively");
        m_app->verifyUsable();

        m_chain.send(must(m_arena.comment(1, {world}, markup)));
        m_app->click("showChallenges");
        EVENTUALLY_SAYS(m_app->rows("news"), "Created the challenge “Duel”.");
        m_app->pickRow("news", world.toShortString() + "”: " + markupShown);
        EVENTUALLY(m_app->isShown("openDiscussedWorld"), true);
    }

    void aPostWaitsForALinkAndAConfirmation()
    {
        const Address me = *m_app->model().account.address();
        m_lens.control(
            {{"accounts",
              QJsonArray{LensServer::account(2, me, "lens/pushed"), LensServer::account(3, me, "lens/bob"),
                         LensServer::account(1, m_chain.key.address(), "lens/<b>eve")}},
             {"result", "willFail"}});
        const int requests = m_lens.count("requests");
        m_app->click("postToLens");
        QCOMPARE(m_lens.count("requests"), requests);
        m_app->agree();
        EVENTUALLY(m_app->isShown("lensAccount"), true);
        QVERIFY(!m_app->find("sheetAccept").isEnabled());
        m_app->find<QComboBox>("lensAccount").setCurrentIndex(1);
        m_app->agree();
        confirm("Link @bob to lens/bob");
        EVENTUALLY(m_app->isShown("lensText"), true);
        EVENTUALLY(m_app->says("lensAuthor"), "lens/bob");
        m_app->find<QPlainTextEdit>("lensText").setPlainText("Look");
        QCOMPARE(m_lens.count("uploads"), 0);
        m_app->agree();
        EVENTUALLY_SAYS(m_app->says("arenaNotice"), "It would revert");

        // The text is not lost, and a fee on Lens Chain is confirmed as real money.
        const TestChain lensChain({"--chain-id=232"});
        lensChain.fund(me);
        lensChain.ask("anvil_setCode", {LensServer::address(3).toString(), "0x00"});
        m_lens.control({{"result", "selfFunded"}, {"node", lensChain.node.url()}});
        m_app->click("postToLens");
        m_app->agree();
        EVENTUALLY_SAYS(m_app->says("confirmNetwork"), "Lens Chain");
        QVERIFY(m_app->text("confirmBadge") == "Real money" && !m_app->isShown("stopAsking"));
        m_app->agree();
        EVENTUALLY_SAYS(m_app->rows("lensPosts"), "Look");
        QCOMPARE(m_lens.count("logins"), 1);

        m_lens.control({{"replies", 60}});
        m_app->click("readLens");
        m_app->click("moreLens");
        EVENTUALLY_SAYS(m_app->rows("lensPosts"), "<b>Reply</b> 59");
        m_app->verifyUsable();
        for (const QString& token : m_lens.list("tokens"))
            QVERIFY(!App::storedBytes().contains(token.toUtf8()));
    }

    void aLinkToNothingSaysSo()
    {
        m_app->drop(linkTo(Link::Kind::Challenge, m_arena.address()));
        EVENTUALLY_SAYS(m_app->says("arenaHint"), m_arena.address().toString());
        m_app->drop(linkTo(Link::Kind::Challenge, m_dilemma->address()).replace("11155111", "137"));
        QVERIFY(m_app->text("gridNotice").contains("Polygon"));
    }

    void aNewcomerReadsAWorldsCommentsInTheListedArena()
    {
        const Address world = *m_chain.send(World::deployment()).deployed;
        m_chain.send(must(m_arena.comment(1, {world}, "Still alive")));
        VERIFY_OK(runListing(m_chain.connection, m_chain.key, ListingWorkflow::ofArena(m_arena.address())));
        m_app.reset();
        App::forgetEverything();
        m_app = std::make_unique<ArenaApp>();
        QVERIFY(m_app->connectTo(m_chain.node.url()));
        EVENTUALLY(m_app->model().arena.reader() != nullptr, true);
        m_app->model().arena.discuss(world);
        EVENTUALLY(m_app->isShown("arenaVisit"), true);
        EVENTUALLY_SAYS(m_app->rows("comments"), "Still alive");
        QVERIFY(!must(KnownArenas().find(m_chain.connection.network())));
    }
};

LIFECHAIN_TEST(ArenaVisitTest)
#include "ArenaVisitTest.moc"
