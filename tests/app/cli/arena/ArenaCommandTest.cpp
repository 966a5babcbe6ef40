#include "chain/arena/Demonstration.h"
#include "chain/devnet/Funding.h"
#include "tests/app/cli/Cli.h"
#include "tests/chain/arena/TestArena.h"
#include "tests/support/SampleAccount.h"
#include "tests/support/TestSender.h"

using namespace lifechain;
using namespace lifechain::test;

/// The `arena` commands with a keystore, against a Ganache that the user started.
class ArenaCommandTest : public QObject
{
    Q_OBJECT

    QStringList withAccount(const QStringList& command) const
    {
        return QStringList{"arena"} + command +
               QStringList{"--rpc", m_url, "--keystore", m_keystore, "--password-file", m_password};
    }

    CliOutcome attempt(const QStringList& command, const QByteArray& input = {}) const
    {
        return runCli(withAccount(command) << "--yes" << "--json", input);
    }

    QJsonObject run(const QStringList& command) const
    {
        const CliOutcome outcome = attempt(command);
        if (outcome.status != 0)
            qFatal("%s: %s", qPrintable(command.join(' ')), qPrintable(outcome.err));
        return outcome.json();
    }

    static void verifyRefusal(const CliOutcome& outcome, const QString& words)
    {
        QVERIFY2(outcome.err.contains(words), qPrintable(outcome.err));
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out, "");
    }

    QString entered(const QString& challenge, const QStringList& strategy) const
    {
        const QString bot = run(QStringList{"deploy-bot"} + strategy)["bot"].toString();
        run({"register", challenge, bot});
        return bot;
    }

    TestNode m_node;
    QString m_url = m_node.url();
    Connection m_connection = TestChain::must(m_node.connect());
    QTemporaryDir m_folder;
    QString m_keystore = saved(m_folder.filePath("keystore.json"), sampleKeystore);
    QString m_password = saved(m_folder.filePath("password"), samplePassword);
    QString m_arena;
    QString m_challenge;
    QStringList m_bots;

private slots:
    void initTestCase()
    {
        VERIFY_OK(fundAccount(m_connection, keyFrom(sampleKey).address()));
        verifyRefusal(attempt({"deploy-bot", "tit-for-tat"}), "No arena is known");
        verifyRefusal(runCli(withAccount({"create"})), "--yes");
        const QJsonObject created =
            run({"create", "--profile", "Host", "--turns", "20", "--payoffs", "-1,-3,0,-2"});
        QCOMPARE(created["profile"], "host");
        m_arena = created["arena"].toString();
        m_challenge = created["challenge"].toString();
        m_bots << entered(m_challenge, {"tit-for-tat"})
               << entered(m_challenge, {"cooperator", "--name", "=\x1b[2J<b>%1", "--profile", "guest"})
               << entered(m_challenge, {LIFECHAIN_SOURCE_DIR "/tests/chain/arena/samples/Strategies.sol"});
    }

    void badInputSendsNothing()
    {
        const std::uint64_t block = m_connection.rpc().blockNumber().value();
        verifyRefusal(attempt({"create", "--turns", "0"}), "from 1 to 1000 turns");
        verifyRefusal(attempt({"create", "--turns", "2^70"}), "from 1 to 1000 turns");
        verifyRefusal(attempt({"create", "--gas-per-move", "50000"}), "fits one transaction");
        verifyRefusal(attempt({"create", "--payoffs", "3,0,5"}), "R,S,T,P");
        verifyRefusal(attempt({"create", "--game", "duel", "--payoffs", "3,0,5,1"}), "for the dilemma");
        verifyRefusal(attempt({"create", "--profile", "a b"}), "cannot be a handle");
        QCOMPARE(attempt({"create", "--lens"}).status, 2);
        QCOMPARE(attempt({"create", "--game", "chess"}).status, 2);
        verifyRefusal(attempt({"deploy-bot", "tit-for-that"}), "tit-for-tat");
        verifyRefusal(attempt({"deploy-bot", "absent.sol"}), "absent.sol");
        verifyRefusal(attempt({"deploy-bot", "-"}, "contract Helper { uint public x; }"),
                      "Helper, the last contract");
        verifyRefusal(attempt({"spar", "duel-random", "--game", "dilemma"}), "another game");
        verifyRefusal(
            attempt({"deploy-bot", "-"},
                    findBuiltIn("cooperator")->source().replace("name) {}", "name) { revert(); }").toUtf8()),
            "does not compile");
        verifyRefusal(
            attempt({"deploy-bot", "-", "--profile", "new"}, "import \"Bot.sol\";\n\ncontract A { oops }"),
            "-:3:");
        verifyRefusal(attempt({"register", m_challenge, m_bots[0]}), "already registered");
        verifyRefusal(attempt({"register", m_bots[0], m_challenge}), "not a challenge");
        verifyRefusal(attempt({"battle", m_challenge, m_bots[0], m_bots[1]}), "not been played");
        verifyRefusal(attempt({"play", m_challenge, "--budget", "0.000001"}), "The budget has");
        QCOMPARE(m_connection.rpc().blockNumber().value(), block);
    }

    void theMatchesArePlayedOnceAndTheirGasAddsUp()
    {
        const QJsonObject played = run({"play", m_challenge});
        const QJsonArray matches = played["matches"].toArray();
        QCOMPARE(matches.size(), 3);
        qint64 unexplained = 0;
        for (const QJsonValue hash : played["transactions"].toArray()) {
            const Hash transaction = toWord(fromBigEndian(hex(hash.toString())));
            unexplained += static_cast<qint64>(m_connection.rpc().receipt(transaction).value()->gasUsed);
        }
        QVERIFY(unexplained > 0);
        for (const QJsonValue match : matches)
            unexplained -= match["gas_used"].toInteger();
        QCOMPARE(unexplained, 0);
        // The probing strategy exploits the cooperator, and keeps the peace with tit for tat.
        QCOMPARE(matches[1]["score_b"], -20);
        QCOMPARE(matches[2]["a"], m_bots[1]);
        QCOMPARE(matches[2]["score_a"], -60);
        QCOMPARE(matches[2]["faults_b"], 0);
        QCOMPARE(run({"play", m_challenge})["matches"], QJsonArray());

        const QJsonArray standings = run({"standings", m_challenge})["standings"].toArray();
        QCOMPARE(standings[0]["name"], "Strategy");
        QCOMPARE(standings[0]["bot"], m_bots[2]);
        QCOMPARE(standings[2]["score"], -80);
        QCOMPARE(standings[2]["profile"], "guest");
    }

    void strangersTextStaysText()
    {
        run({"comment", m_challenge, "Harsh\x1b]0;title\a\nSecond line", "--match", "2", "--profile",
             "guest"});
        const QJsonObject battle = run({"battle", m_challenge, m_bots[2], m_bots[1]});
        QCOMPARE(battle["moves_b"], QString(20, 'D'));
        QCOMPARE(battle["comments"][0]["profile"], "guest");
        for (const QStringList& command : {QStringList{"battle", m_challenge, m_bots[1], m_bots[2]},
                                           {"standings", m_challenge},
                                           {"list"},
                                           {"profile", "guest"},
                                           {"export", m_challenge, "--matches", "-o", "-"}}) {
            const QString out = runCli(QStringList{"arena"} + command + QStringList{"--rpc", m_url}).out;
            QVERIFY2(out.contains("[2J<b>%1") && !out.contains('\x1b') && !out.contains('\a'),
                     qPrintable(out));
        }
        const QString file = m_folder.filePath("standings.csv");
        QCOMPARE(run({"export", m_challenge, "-o", file})["rows"], 3);
        QVERIFY(contentOf(file).contains("\"'= [2J<b>%1\",\"guest\",-80,2,0\r\n"));
    }

    void anotherComputerJoinsByAddress()
    {
        const QByteArray home = qgetenv("XDG_DATA_HOME");
        qputenv("XDG_DATA_HOME", m_folder.filePath("elsewhere").toUtf8());
        const auto restore = qScopeGuard([&home] { qputenv("XDG_DATA_HOME", home); });
        verifyRefusal(attempt({"list"}), "No arena is known");
        QCOMPARE(run({"comments", m_challenge, "--match", "2"})["comments"].toArray().size(), 1);
        verifyRefusal(attempt({"list", "--arena", m_challenge}), "not an arena");
        QCOMPARE(run({"follow", "guest", "--arena", m_arena})["changed"], true);
        const QJsonObject again = run({"follow", "guest"});
        QVERIFY(again["changed"] == false && again["transaction"] == "");
        const QJsonObject guest = run({"profile", "guest"});
        QCOMPARE(guest["followers"], QJsonArray{"host"});
        QCOMPARE(guest["strategies"][0]["bot"], m_bots[1]);
        QCOMPARE(run({"list"})["challenges"][0]["played"], 3);
    }

    void aPastedStrategyIsDebuggedAgainstTheEntrants()
    {
        const QByteArray source =
            pastedStrategy("require(own.length != 2, 'third');\nreturn false;").toUtf8();
        const CliOutcome sparred = attempt({"spar", "-", "--challenge", m_challenge}, source);
        QVERIFY2(sparred.status == 0, qPrintable(sparred.err));
        const QJsonObject result = sparred.json();
        QCOMPARE(result["among"], 4);
        QCOMPARE(result["bouts"][0]["opponent"], m_bots[0]);
        QCOMPARE(
            result["bouts"][0]["fault_details"],
            (QJsonArray{QJsonObject{{"turn", 3}, {"kind", "revert"}, {"reason", "third"}, {"line", 4}}}));
        QCOMPARE(run({"spar", m_bots[1]}).value("bouts")[1]["opponent_score"], 1000);
        verifyRefusal(attempt({"spar", "-"}, "import './Absent.sol';"), "Absent.sol");
        verifyRefusal(attempt({"deploy-bot", "-"}, R"({"abi": 3})"), "artifact");
    }

    void theResultsEvolve()
    {
        const QString csv = m_folder.filePath("shares.csv");
        const QJsonArray shares =
            run({"evolve", m_challenge, "-g", "50", "-o", csv}).value("shares").toArray();
        QCOMPARE(shares.size(), 3);
        QCOMPARE(shares[2]["bot"], m_bots[1]);
        QCOMPARE(contentOf(csv).count('\n'), 52);
        const QString grid = m_folder.filePath("grid.rle");
        QVERIFY(run({"grid", m_challenge, "--size", "32", "-o", grid})
                    .value("rule")
                    .toString()
                    .startsWith("Game/Tit_For_Tat(-20,"));
        QCOMPARE(runCli({"run", grid, "-g", "5"}).status, 0);

        const QString unplayed = run({"create", "--turns", "1"}).value("challenge").toString();
        for (const QString& bot : {m_bots[0], m_bots[2]})
            run({"register", unplayed, bot});
        QCOMPARE(run({"standings", unplayed}).value("provisional"), true);
        verifyRefusal(attempt({"evolve", unplayed}), "unplayed matches (1)");
    }

    void initWritesAProjectWhoseExampleSpars()
    {
        const QString project = m_folder.filePath("project");
        QCOMPARE(runCli({"arena", "init", project}).status, 0);
        QVERIFY(QFile::exists(project + "/foundry.toml") && QFile::exists(project + "/test/Forgiver.t.sol"));
        QVERIFY(contentOf(project + "/foundry.toml")
                    .contains("evm_version = \"shanghai\"\nvia_ir = true\noptimizer = true\n"
                              "optimizer_runs = 1000000\nbytecode_hash = \"none\"\n"));
        verifyRefusal(runCli({"arena", "init", project}), "exists already");
        const CliOutcome sparred = runCli({"arena", "spar", project + "/src/Forgiver.sol", "--json"});
        QVERIFY2(sparred.json().value("bouts").toArray().size() == 13, qPrintable(sparred.err));
    }

    void aDuelIsSparredAndPlayed()
    {
        // Nothing but its base contract says which game this file plays.
        const QString file =
            saved(m_folder.filePath("Own.sol"), findBuiltIn("duel-random")->source().toUtf8());
        const QJsonArray bouts = run({"spar", file, "--turns", "1"})["bouts"].toArray();
        QCOMPARE(bouts.size(), 3);
        QCOMPARE(bouts[0]["score"], 2);
        const QString duel = run({"create", "--game", "duel", "--turns", "2"})["challenge"].toString();
        verifyRefusal(attempt({"register", duel, m_bots[0]}), "another game");
        const QString random = entered(duel, {"duel-random"});
        const QString greedy = entered(duel, {"duel-greedy"});
        const QJsonValue match = run({"play", duel})["matches"][0];
        QCOMPARE(match["score_a"].toInt() + match["score_b"].toInt(), 4);
        QVERIFY(run({"battle", duel, random, greedy})["games"][1]["moves"][0].toString().startsWith("kill "));
    }

    void theDemonstrationEntersEveryBuiltIn()
    {
        const TestChain quick;
        quick.fund(keyFrom(sampleKey).address());
        m_url = quick.node.url();
        // A tournament that is cut short among its strategies.
        Demonstration first(quick.connection, keyFrom(sampleKey).address(),
                            {.dilemma = ChallengeRules::usual(Game::Dilemma, 1)});
        for (int entered = 0; entered < 3;) {
            const DemonstrationStep step = first.next().value().value();
            VERIFY_OK(
                first.mined(TestSender(quick.connection).transact(step.call, keyFrom(sampleKey)).value()));
            entered += step.kind == DemonstrationStep::Kind::Register ? 1 : 0;
        }
        const QJsonObject held =
            run({"demo", "--turns", "1", "--arena", first.arena()->address().toString()});
        QCOMPARE(held["dilemma"], first.challenge(Game::Dilemma)->toString());
        QCOMPARE(run({"list"}).value("challenges").toArray().size(), 2);
        QCOMPARE(runCli({"chain", "list", "--rpc", m_url, "--json"}).json().value("arenas")[0]["arena"],
                 held["arena"]);
        QStringList entrants;
        for (const char* game : {"dilemma", "duel"}) {
            const QJsonObject table = run({"standings", held[game].toString()});
            QCOMPARE(table["outstanding"], 0);
            for (const QJsonValue standing : table["standings"].toArray())
                entrants << standing["name"].toString();
        }
        QCOMPARE(entrants.size(), 16);
        for (const QJsonValue builtIn :
             runCli({"arena", "built-ins", "--json"}).json().value("built_ins").toArray())
            QVERIFY(entrants.removeOne(builtIn["name"].toString()));
        QCOMPARE(entrants, QStringList());
        QCOMPARE(run({"create", "--game", "dilemma"}).value("rules")["payoffs"], QJsonArray({3, 0, 5, 1}));
    }

    void onAPublicChainOnlyOwnMatchesArePlayedWithinTheBudget()
    {
        const TestArena far({"--chain-id=11155111"});
        far.fund(keyFrom(sampleKey).address());
        m_url = far.node.url();
        const Challenge challenge =
            far.challengeOf(TestArena::dilemma(), {far.rogue("burns"), far.rogue("burns")});
        const QString address = challenge.address().toString();
        entered(address, {"tit-for-tat", "--arena", far.arena.address().toString()});

        verifyRefusal(runCli(withAccount({"play", address})), "--yes");
        verifyRefusal(attempt({"demo"}), "local chain");

        // A stranger's strategy burns half of a match's worst case, and the budget covers only one such
        // match.
        const QString both = run({"play", address, "--dry-run"})["greatest_cost_wei"].toString();
        const Wei budget{parseInteger(both.toStdString()).value() * 3 / 10};
        far.ask("evm_mine");
        const CliOutcome first = attempt({"play", address, "--budget", budget.toString()});
        QVERIFY2(first.err.contains("left to them") && first.err.contains("Only 1 of 2"),
                 qPrintable(first.err));
        QCOMPARE(first.json()["matches"][0]["faults_a"], 200);
        QVERIFY(parseInteger(first.json()["cost_wei"].toString().toStdString()).value() <= budget.amount);
        QCOMPARE(run({"play", address})["outstanding"], 1);
        QCOMPARE(run({"play", address, "--all"})["matches"][0]["match"], 0);
    }
};

LIFECHAIN_TEST(ArenaCommandTest)

#include "ArenaCommandTest.moc"
