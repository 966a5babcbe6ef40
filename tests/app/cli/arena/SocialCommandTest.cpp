#include "chain/arena/Community.h"
#include "chain/arena/KnownArenas.h"
#include "chain/arena/Link.h"
#include "chain/wallet/Keychain.h"
#include "chain/wallet/Wallet.h"
#include "chain/world/Endowment.h"
#include "core/platform/Folders.h"
#include "tests/app/cli/Cli.h"
#include "tests/chain/arena/TestArena.h"
#include "tests/support/LensServer.h"
#include "tests/support/SampleAccount.h"

#include <QDirIterator>

using namespace lifechain;
using namespace lifechain::test;

/// Names, links, transactions, worlds' comments and Lens on the command line, with a real keyring and Anvil.
/// The functions build on one another.
class SocialCommandTest : public QObject, TestArena
{
    Q_OBJECT

    CliOutcome attempt(const QStringList& command, const QByteArray& input = {})
    {
        const CliOutcome outcome = runCli(command + QStringList{"--json"}, input);
        m_printed += outcome.out + outcome.err;
        return outcome;
    }
    QJsonObject run(const QStringList& command, const QByteArray& input = {})
    {
        const CliOutcome outcome = attempt(command, input);
        if (outcome.status != 0)
            qFatal("%s: %s", qPrintable(command.join(' ')), qPrintable(outcome.err));
        return outcome.json();
    }
    QJsonObject onChain(const QStringList& command)
    {
        return run(command + QStringList{"--node", "home", "--yes"});
    }
    void verifyRefusal(const QStringList& command, const QString& words)
    {
        const CliOutcome outcome = attempt(command);
        QVERIFY2(outcome.err.contains(words), qPrintable(outcome.err));
        QCOMPARE(outcome.status, 1);
    }
    QString linkTo(Link::Kind kind, const Address& subject, std::uint64_t chainId = 31337) const
    {
        return Link{kind, chainId, arena.address(), subject, m_bots, profile}.toString();
    }

    static QByteArray storedFiles()
    {
        QByteArray all;
        for (QDirIterator files(dataFolder(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            all += contentOf(files.next());
        return all;
    }
    static QByteArray inKeychain(const QString& name)
    {
        Keychain keychain;
        const auto found = answerTo<Secret>([&](const auto& done) { keychain.read(name, done); });
        return found ? charsOf(found->bytes()).toByteArray() : QByteArray();
    }

    LensServer m_lens;
    Address m_account = keyFrom(sampleKey).address();
    World m_world = deploy();
    std::array<Address, 2> m_bots{builtIn("cooperator"), builtIn("defector")};
    Challenge m_challenge = challengeOf(dilemma(3), {m_bots[0], m_bots[1]});
    QString m_worldLink = linkTo(Link::Kind::World, m_world.address());
    QString m_printed;

private slots:
    void initTestCase()
    {
        qputenv("LIFECHAIN_LENS_URL", m_lens.url().toUtf8());
        m_lens.control({{"accounts", QJsonArray{LensServer::account(1, m_account, "lens/pushed"),
                                                LensServer::account(2, m_account, "lens/ada"),
                                                LensServer::account(3, key.address(), "lens/host")}}});
        fund(m_account);
        playAll(m_challenge);
    }

    void accountsHaveNames()
    {
        const QString spare = run({"wallet", "new", "--name", " Spare "})["address"].toString();
        run({"wallet", "import", "--name", "Main"}, sampleKey);
        verifyRefusal({"wallet", "new", "--name", "main"}, "already called");
        verifyRefusal({"wallet", "name", "Main", QString(sampleKey).left(40)}, "must not look like");
        verifyRefusal({"wallet", "use", "nobody"}, "No account is called");
        QCOMPARE(run({"wallet", "use", "SPARE"})["address"], spare);
        run({"wallet", "name", "spare", ""});
        run({"wallet", "use", "main"});
        const QJsonObject list = run({"wallet", "list"});
        QCOMPARE(list["accounts"].toArray().size(), 2);
        QCOMPARE(list["names"].toObject(), QJsonObject({{sampleAddress, "Main"}}));
    }

    void aNodesSecretUrlGoesToTheKeychain()
    {
        const auto entry = [] {
            return "node/" + must(readNodes(dataFolder() + "/nodes.json")).front().secretId;
        };
        const QByteArray keyed = node.url().toUtf8() + "/?key=hushhush";
        QCOMPARE(run({"wallet", "add-node", "Keyed"}, "\xef\xbb\xbf" + keyed + "\r\n")["in_keychain"], true);
        const QString first = entry();
        QCOMPARE(inKeychain(first), keyed);
        QCOMPARE(run({"wallet", "status", "--node", "keyed"})["address"], sampleAddress);
        run({"wallet", "add-node", "Keyed"}, keyed + "2");
        const QString second = entry();
        QVERIFY(inKeychain(first).isEmpty() && inKeychain(second) == keyed + "2");

        QCOMPARE(run({"wallet", "add-node", "Home"}, node.url().toUtf8())["in_keychain"], false);
        QCOMPARE(run({"wallet", "nodes"})["nodes"].toArray().size(), 2);
        verifyRefusal({"wallet", "status", "--node", keyed}, "There are: Home, Keyed");
        QVERIFY(!storedFiles().contains("hushhush") && !m_printed.contains("hushhush"));
        run({"wallet", "remove-node", "Keyed"});
        QVERIFY(inKeychain(second).isEmpty());
    }

    void linksStandForAddresses()
    {
        QCOMPARE(onChain({"chain", "get", '<' + m_worldLink + ">."})["generation"], "0");
        const QString battle = linkTo(Link::Kind::Battle, m_challenge.address());
        QCOMPARE(onChain({"arena", "battle", battle})["moves_b"], "DDD");
        QCOMPARE(onChain({"arena", "standings", battle})["standings"].toArray().size(), 2);
        QCOMPARE(onChain({"arena", "profile", linkTo(Link::Kind::Profile, {})})["profile"], "host");
        QCOMPARE(onChain({"arena", "source", linkTo(Link::Kind::Strategy, m_bots[0])})["built_in"], true);
        // A link only visits its arena.
        QVERIFY(!must(KnownArenas().find(connection.network())));
        QCOMPARE(onChain({"arena", "list", "--arena", battle})["arena"], arena.address().toString());

        const std::uint64_t block = must(rpc().blockNumber());
        const QStringList rest{"--node", "home", "--yes"};
        verifyRefusal(QStringList{"chain", "step", linkTo(Link::Kind::World, m_world.address(), 137)} + rest,
                      "That link is for Polygon");
        verifyRefusal(QStringList{"wallet", "send", linkTo(Link::Kind::Strategy, m_bots[0], 1), "1"} + rest,
                      "That link is for Ethereum");
        verifyRefusal(QStringList{"chain", "step", battle} + rest, "another kind of thing than WORLD");
        verifyRefusal(QStringList{"chain", "step", m_worldLink.chopped(1)} + rest, "damaged");
        QCOMPARE(must(rpc().blockNumber()), block);
    }

    void aNamedNodeThatHasChangedItsChainIsRefused()
    {
        const auto before = static_cast<qint64>(connection.network().chainId);
        ask("anvil_setChainId", {137});
        verifyRefusal({"chain", "step", m_world.address().toString(), "--node", "home", "--yes"},
                      "serves chain 137, not");
        ask("anvil_setChainId", {before});
    }

    void aTransactionOpensToItsDetails()
    {
        send(must(endowWorld(m_world, Wei::coins(1), RewardTerms{Wei::gwei(5), 1})));
        const QJsonObject step = onChain({"chain", "step", m_worldLink, "-g", "3"});
        const QJsonObject shown = onChain({"wallet", "show", step["transaction"].toString()});
        QCOMPARE(shown["block"], QString::number(must(rpc().blockNumber())));
        QCOMPARE(shown["reward_wei"], "5000000000");
        QCOMPARE(shown["cost_wei"], step["cost_wei"]);
        QCOMPARE(shown["call"]["name"], "stepForReward");
        QCOMPARE(shown["call"]["arguments"][0].toObject(),
                 QJsonObject({{"name", "generations"}, {"value", "3"}}));
        const QJsonValue paid = shown["events"].toArray().last()["decoded"];
        QVERIFY(paid["name"] == "Rewarded" && paid["arguments"][0]["value"] == sampleAddress);

        // This code logs what a world would for a reward, whatever it is asked.
        const Address imitator = LensServer::address(8);
        ask("anvil_setCode",
            {imitator.toString(),
             "0x60015f52337f" + toHex(keccak(bytesOf("Rewarded(address,uint256)"))).mid(2) + "60205fa2"});
        const Receipt imitated = arrange({.to = imitator, .data = abiSelector("step()")});
        const QJsonObject raw = onChain({"wallet", "show", toHex(imitated.transaction)});
        QVERIFY(raw["call"].isNull() && raw["events"][0]["decoded"].isNull() && raw["reward_wei"] == "0");
        QCOMPARE(raw["data"], toHex(abiSelector("step()")));
        verifyRefusal({"wallet", "show", toHex(Hash()), "--node", "home"}, "does not know");
    }

    void aWorldTakesCommentsAndFollowers()
    {
        QCOMPARE(onChain({"arena", "follow", m_worldLink, "--profile", "ada"})["changed"], true);
        QCOMPARE(onChain({"arena", "follow", m_world.address().toString()})["changed"], false);
        onChain({"arena", "comment", m_worldLink, "Mine"});
        arrange(must(arena.comment(profile, {m_world.address()}, "Theirs")));
        const QJsonObject thread = onChain({"arena", "comments", m_worldLink});
        QVERIFY(thread["followers"] == QJsonArray{"ada"} && thread["comments"][0]["text"] == "Mine");
        const QJsonArray news = onChain({"arena", "news"})["news"].toArray();
        QVERIFY(news.size() == 1 && news[0]["text"] == "Theirs");
        verifyRefusal({"arena", "comment", arena.address().toString(), "What?", "--node", "home", "--yes"},
                      "is not a world");
        QCOMPARE(m_lens.count("requests"), 0);
    }

    void onlyAChosenAndProvedAccountIsShown()
    {
        const QStringList rest{"--node", "home", "--yes"};
        verifyRefusal(QStringList{"lens", "whois", "ada"} + rest, "not linked");
        verifyRefusal(QStringList{"lens", "post", m_worldLink, "Early"} + rest, "not linked");
        verifyRefusal(QStringList{"lens", "link", "host"} + rest, "not a Lens account that");
        QCOMPARE(run({"lens", "accounts"})["accounts"].toArray().size(), 2);
        onChain({"lens", "link", "@Ada"});
        QCOMPARE(onChain({"lens", "whois", "ada"})["name"], "lens/ada");
        arrange(must(Community(arena).linkLens(profile, LensServer::address(2))));
        verifyRefusal(QStringList{"lens", "whois", "host"} + rest, "not a Lens account that");
    }

    void aPostIsConfirmedAndItsRepliesRead()
    {
        const QString challenge = m_challenge.address().toString();
        verifyRefusal({"lens", "post", challenge, "Unasked", "--node", "home"}, "--yes");
        QVERIFY(onChain({"lens", "post", challenge, "Dry", "--dry-run"})["content"].toString().startsWith(
            "Dry\n"));
        QCOMPARE(m_lens.count("uploads"), 0);

        m_lens.control({{"result", "sponsored"}});
        onChain({"lens", "post", challenge, "A rout", "--match", "0"});
        QCOMPARE(m_lens.count("logins"), 1);
        m_lens.control({{"replies", 70}});
        const QString battle = linkTo(Link::Kind::Battle, m_challenge.address());
        const QJsonObject page = onChain({"lens", "read", battle});
        QVERIFY(page["more"].toBool() && page["posts"][0]["text"] == "A rout\n\n" + battle);
        QCOMPARE(onChain({"lens", "read", battle, "--pages", "9"})["posts"].toArray().size(), 71);
        QCOMPARE(onChain({"lens", "read", challenge})["posts"].toArray().size(), 0);
    }

    void anUnsponsoredPostIsPaidForOnlyOnRequest()
    {
        const TestChain lensChain({"--chain-id=232"});
        lensChain.fund(m_account);
        lensChain.ask("anvil_setCode", {LensServer::address(2).toString(), "0x00"});
        m_lens.control({{"result", "selfFunded"}, {"node", lensChain.node.url()}, {"expire", "access"}});
        verifyRefusal({"lens", "post", m_worldLink, "Paid", "--node", "home", "--yes"}, "--pay");
        QCOMPARE(must(lensChain.rpc().minedCount(m_account)), 0U);
        onChain({"lens", "post", m_worldLink, "Paid", "--pay"});
        QCOMPARE(must(lensChain.rpc().minedCount(m_account)), 1U);
        QCOMPARE(m_lens.list("posts").last(), "Paid\n\n" + m_worldLink);
        QCOMPARE(m_lens.count("refreshes"), 1);
    }

    void tokensAreOnlyInTheKeychain()
    {
        const QStringList tokens = m_lens.list("tokens");
        QVERIFY(inKeychain(QString("lens/") + sampleAddress).contains(tokens.last().toUtf8()));
        for (const QString& token : tokens)
            QVERIFY(!m_printed.contains(token) && !storedFiles().contains(token.toUtf8()));
        onChain({"lens", "unlink"});
        QVERIFY(inKeychain(QString("lens/") + sampleAddress).isEmpty());
    }
};

LIFECHAIN_TEST(SocialCommandTest)
#include "SocialCommandTest.moc"
