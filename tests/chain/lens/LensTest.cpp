#include "chain/lens/LensPosting.h"
#include "chain/lens/LensThread.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/LensServer.h"
#include "tests/support/TestNode.h"

using namespace lifechain;
using namespace lifechain::test;

/// The client of Lens, against the stand-in.
class LensTest : public QObject
{
    Q_OBJECT

    static Link world(int number) { return {Link::Kind::World, 1, {}, LensServer::address(number)}; }
    LensLogin newLogin(const Secret& saved = {}) const
    {
        return {m_api, LensServer::address(1), m_key, saved};
    }

    Result<QString> post(LensLogin& login, const Link& subject = world(1)) const
    {
        LIFECHAIN_TRY(submitted,
                      submitLensPost(login, LensDraft::about(subject, " Żółw \"%1\"\r\n🐢 ").value()));
        return awaitLensPost(m_api, std::get<Hash>(submitted));
    }

    LensServer m_server;
    LensApi m_api = LensApi::open(false, m_server.url() + '/').value();
    std::shared_ptr<const SecretKey> m_key = std::make_shared<SecretKey>(SecretKey::generate());
    Address m_stranger = SecretKey::generate().address();
    LensLogin m_login = newLogin();

private slots:
    void init()
    {
        const QJsonArray accounts{LensServer::account(1, m_key->address(), "lens/ada"),
                                  LensServer::account(2, m_key->address(), {}),
                                  LensServer::account(3, m_stranger, "lens/eve")};
        m_server.control({{"accounts", accounts},
                          {"result", "done"},
                          {"changes", QJsonObject()},
                          {"site", ""},
                          {"status", "Finished"},
                          {"faults", QJsonArray()},
                          {"faultsIn", ""}});
    }

    void theStandInHoldsRequestsToTheOfficialDefinitions()
    {
        VERIFY_SAYS(m_api.query({"accountsBulk", "AccountsBulkRequest", "handle", {}}, {}),
                    "Cannot query field");
        VERIFY_SAYS(m_api.query({"posts", "PostsRequest", "__typename", {{"pageSize", "NINE"}}}, {}), "NINE");
        VERIFY_FAILS(m_api.upload({{"lens", QJsonObject{{"content", "No id"}}}}, {}), LensError::Refused);
    }

    void aClaimHoldsOnlyForTheAccountsOwner()
    {
        const auto owned = lensAccountsOwnedBy(m_api, m_key->address());
        VERIFY_OK(owned);
        QCOMPARE(owned->size(), 2U);
        QCOMPARE(owned->at(1).label(), LensServer::address(2).toString());
        VERIFY_FAILS(lensAccountsOwnedBy(m_api, Address()), LensError::NoAccounts);

        std::vector<LensClaim> claims(58, {LensServer::address(9), m_stranger});
        claims.push_back({LensServer::address(1), m_stranger});
        claims.push_back({LensServer::address(3), m_stranger});
        const int before = m_server.count("requests");
        const auto verdicts = checkLensClaims(m_api, claims).value();
        QCOMPARE(std::ranges::count(verdicts, true, &std::optional<LensAccount>::has_value), 1);
        QCOMPARE(verdicts.back()->name, "lens/eve");
        QCOMPARE(m_server.count("requests") - before, 3);
    }

    void onlyTheOwnerLogsInAndOnlyToLifechain()
    {
        VERIFY_SAYS(LensLogin(m_api, LensServer::address(3), m_key).logIn(), "Not the owner");
        const int uploads = m_server.count("uploads");
        m_server.control({{"site", "bank.example"}});
        LensLogin login = newLogin();
        VERIFY_FAILS(post(login), LensError::StrangeChallenge);
        QCOMPARE(m_server.count("uploads"), uploads);
    }

    void aLoginIsKeptRenewedAndMadeAgain()
    {
        const auto counts = [this] {
            return std::pair(m_server.count("logins"), m_server.count("refreshes"));
        };
        VERIFY_OK(post(m_login));
        QCOMPARE(m_server.list("posts").last(), "Żółw \"%1\"\n🐢\n\n" + world(1).toString());
        const auto [logins, refreshes] = counts();

        const QStringList tokens = m_server.list("tokens");
        const QString sample =
            QString(contentOf(LIFECHAIN_SOURCE_DIR "/tests/chain/lens/samples/login-1.txt"))
                .trimmed()
                .replace("HOST", m_api.endpoint().host())
                .replace("ACCESS", tokens[tokens.size() - 2])
                .replace("REFRESH", tokens.last());
        const Secret saved = secret(sample.toStdString());
        QVERIFY(m_login.save() == saved);
        LensLogin later = newLogin(saved);
        VERIFY_OK(post(later));
        QVERIFY(counts() == std::pair(logins, refreshes) && !later.hasChanged());
        QVERIFY(!LensLogin(m_api, LensServer::address(2), m_key, saved).isLoggedIn());
        QVERIFY(!LensLogin(LensApi::open(false, "127.0.0.1:1").value(), LensServer::address(1), m_key, saved)
                     .isLoggedIn());

        m_server.control({{"expire", "access"}});
        VERIFY_OK(post(later));
        QVERIFY(counts() == std::pair(logins, refreshes + 1) && later.hasChanged());
        m_server.control({{"expire", "both"}});
        VERIFY_OK(post(later));
        QVERIFY(counts() == std::pair(logins + 1, refreshes + 1));
    }

    void eachAnswerToAPostIsHandled()
    {
        const qsizetype before = m_server.list("posts").size();
        m_server.control({{"result", "sponsored"}});
        VERIFY_OK(post(m_login));

        m_server.control({{"result", "selfFunded"}});
        const auto unpaid = submitLensPost(m_login, LensDraft::about(world(1), "Paid").value());
        VERIFY_OK(unpaid);
        QVERIFY(std::get<UnpaidPost>(*unpaid).call.to == LensServer::address(1));
        QVERIFY(std::get<UnpaidPost>(*unpaid).connection.network().mayUseMoney());

        m_server.control({{"result", "willFail"}});
        VERIFY_SAYS(post(m_login), "It would revert");
        // The server quotes the token.
        m_server.control({{"result", "invalid"}});
        QCOMPARE(said(post(m_login)), "Lens refused the request: “The feed bars …”.");
        QCOMPARE(m_server.list("posts").size(), before + 1);

        m_server.control({{"result", "done"}, {"status", "Failed"}});
        VERIFY_FAILS(post(m_login), LensError::PostFailed);
        m_server.control({{"status", "Pending"}});
        VERIFY_FAILS(post(m_login), LensError::NotIndexed);
    }

    void aTransactionThatDoesMoreIsNotSigned()
    {
        const QJsonObject unsponsored{{"gasPerPubdata", "1"}, {"factoryDeps", QJsonArray()}};
        const qsizetype before = m_server.list("posts").size();
        for (const QJsonObject& changes : std::vector<QJsonObject>{{{"value", "1"}},
                                                                   {{"spends", 1}},
                                                                   {{"uri", "lens://other"}},
                                                                   {{"chainId", 1}},
                                                                   {{"to", m_stranger.toString()}},
                                                                   {{"from", m_stranger.toString()}},
                                                                   {{"data", "0xa9059cbb"}},
                                                                   {{"customData", unsponsored}}}) {
            m_server.control({{"result", "sponsored"}, {"changes", changes}});
            VERIFY_FAILS(post(m_login), LensError::StrangeTransaction);
        }
        m_server.control({{"result", "selfFunded"}, {"changes", QJsonObject{{"spends", 1}}}});
        VERIFY_FAILS(post(m_login), LensError::StrangeTransaction);
        QCOMPARE(m_server.list("posts").size(), before);
    }

    void aPostIsNeverSentTwice()
    {
        const qsizetype before = m_server.list("posts").size();
        m_server.control({{"faultsIn", "CreatePostRequest"}, {"faults", QJsonArray{429, "hang up"}}});
        VERIFY_FAILS(post(m_login), LensError::MayBePosted);
        m_server.control({{"faults", QJsonArray{503}}});
        VERIFY_FAILS(post(m_login), LensError::MayBePosted);
        QCOMPARE(m_server.list("posts").size(), before + 1);
    }

    void postsAndRepliesAreReadInPages()
    {
        VERIFY_OK(post(m_login, world(7)));
        m_server.control({{"replies", 120}, {"copies", 55}});
        LensThread thread(lensTagOf(world(7)).value());
        VERIFY_OK(thread.readMore(m_api));
        QCOMPARE(thread.posts().size(), 50U);
        // A new post shifts the pages, and a failure interrupts them.
        m_server.control({{"copies", 1}, {"faults", QJsonArray{503, 503, 503}}});
        VERIFY_FAILS(thread.readMore(m_api), LensError::Unavailable);
        while (thread.hasMore())
            VERIFY_OK(thread.readMore(m_api));

        const std::vector<LensPost>& posts = thread.posts();
        QCOMPARE(posts.size(), 176U);
        QCOMPARE(posts[55].author.name, "lens/ada");
        QCOMPARE(posts.back().parent, posts[55].id);
        QCOMPARE(posts.back().text, "<b>Reply</b> 119");
        QVERIFY(std::abs(posts.back().time.secsTo(QDateTime::currentDateTimeUtc())) < 3'600);
    }

    void aDraftIsCheckedAndABattleHasOneTag()
    {
        VERIFY_FAILS(LensDraft::about(world(1), " \n"), LensError::BadText);
        VERIFY_FAILS(LensDraft::about(world(1), QString(2'001, 'x')), LensError::BadText);
        VERIFY_FAILS(LensDraft::about({Link::Kind::Profile}, "Me"), LensError::NotPostable);
        Link battle{Link::Kind::Battle, 1, {}, {}, {m_stranger, m_key->address()}};
        const QString tag = lensTagOf(battle).value();
        std::swap(battle.rivals[0], battle.rivals[1]);
        QCOMPARE(lensTagOf(battle).value(), tag);
        // Posts are found by it for ever. The value is from ethers.
        QCOMPARE(lensTagOf({Link::Kind::World, 1}).value(), "lifechain-ae0e07718ef241a849bedb8715c35409");
    }

    void faultsAreWaitedOutOrNamed()
    {
        const auto ask = [this](const QJsonArray& faults) {
            m_server.control({{"faults", faults}});
            return lensAccountsOwnedBy(m_api, m_stranger);
        };
        VERIFY_OK(ask({429, 503}));
        VERIFY_FAILS(ask({429, 429, 429}), LensError::Busy);
        QCOMPARE(said(ask({503, 503, 503})), "Lens is not available just now (HTTP 503).");
        VERIFY_FAILS(ask({200}), LensError::BadReply);
        const LensApi absent = LensApi::open(false, QString("127.0.0.1:%1").arg(unusedPort())).value();
        VERIFY_FAILS(lensAccountsOwnedBy(absent, m_stranger), LensError::Unreachable);
    }
};

LIFECHAIN_TEST(LensTest)
#include "LensTest.moc"
