#include "chain/arena/LensNames.h"

#include "tests/support/FakeNode.h"
#include "tests/support/LensServer.h"
#include "tests/support/Test.h"
#include "tests/support/TestNode.h"

using namespace lifechain;
using namespace lifechain::test;

class LensNamesTest : public QObject
{
    Q_OBJECT

    static Address owner(int number) { return Address::fromWord(toWord(0xabcdef00 + number)); }
    static QJsonObject account(int number, const QString& name)
    {
        return {{"owner", owner(number).toString().toLower()},
                {"username", name.isEmpty() ? QJsonValue() : QJsonObject{{"value", name}}}};
    }
    static Result<QStringList> ask(const Endpoint& endpoint, const std::vector<Address>& owners = {owner(1)})
    {
        return LensNames(endpoint, std::chrono::milliseconds(1)).of(owners);
    }

    std::optional<LensServer> m_server;

private slots:
    void initTestCase()
    {
        m_server.emplace(QJsonArray{account(1, "lens/ada"), account(2, {}), account(3, {}),
                                    account(3, "lens/<b>żółw</b>"), account(59, "lens/last")});
    }

    void eachOwnerGetsItsOwnNameOrNone()
    {
        const auto names = ask(m_server->endpoint(), {owner(3), owner(2), owner(4), owner(1)});
        VERIFY_OK(names);
        QCOMPARE(*names, QStringList({"lens/<b>żółw</b>", "", "", "lens/ada"}));
    }

    void anEmptyListIsNoName() { QCOMPARE(ask(m_server->endpoint(), {owner(4)}).value(), QStringList{""}); }

    void manyOwnersShareRequests()
    {
        std::vector<Address> owners;
        owners.reserve(60);
        for (int number = 0; number < 60; ++number)
            owners.push_back(owner(number));
        const int before = m_server->requests();
        QCOMPARE(ask(m_server->endpoint(), owners).value().indexOf("lens/last"), 59);
        QCOMPARE(m_server->requests() - before, 3);
    }

    void theServerHoldsQueriesToTheSchema()
    {
        const auto reply = HttpTransport().post(
            m_server->endpoint(), R"({"query": "{ accountsBulk(request: {ownedBy: []}) { handle } }"})", {});
        QVERIFY(reply.value().body.contains(R"(Cannot query field \"handle\" on type \"Account\")"));
    }

    void aPassingFaultIsWaitedOut()
    {
        QCOMPARE(ask(m_server->endpoint("429,503")).value(), QStringList{"lens/ada"});
    }

    void aLastingFaultIsNamed()
    {
        VERIFY_FAILS(ask(m_server->endpoint("429,429,429")), LensError::Busy);
        QCOMPARE(whyNot(ask(m_server->endpoint("503,503,503"))),
                 "Lens is not available just now (HTTP 503).");
        // A reply with no body at all.
        VERIFY_FAILS(ask(m_server->endpoint("200")), LensError::BadReply);
        VERIFY_FAILS(ask(Endpoint::parse(QString("127.0.0.1:%1").arg(unusedPort())).value()),
                     LensError::Unreachable);
        const FakeNode refusing([](const FakeNode::Request&) {
            return HttpReply{200, R"({"data": null, "errors": [{"message": "No"}]})"};
        });
        QCOMPARE(whyNot(ask(Endpoint::parse(refusing.url()).value())), "Lens refused the request: “No”.");
    }
};

LIFECHAIN_TEST(LensNamesTest)
#include "LensNamesTest.moc"
