#include "chain/arena/Link.h"

#include "tests/support/Test.h"

using namespace lifechain;

class LinkTest : public QObject
{
    Q_OBJECT

    static Address at(int number) { return Address::fromWord(toWord(number)); }
    static QString spelt(QString text)
    {
        for (int number = 1; number <= 4; ++number)
            text.replace(QString("$%1").arg(number), QString("0x%1").arg(number, 40, 10, QChar('0')));
        return text;
    }

private slots:
    /// Links that have been shared must keep their meaning.
    void versionOneIsFixed()
    {
        using Kind = Link::Kind;
        const std::vector<std::pair<const char*, Link>> cases{
            {"lifechain://v1/1/world/$2", {Kind::World, 1, {}, at(2)}},
            {"lifechain://v1/1337/arena/$1/challenge/$2", {Kind::Challenge, 1337, at(1), at(2)}},
            {"lifechain://v1/137/arena/$1/strategy/$2", {Kind::Strategy, 137, at(1), at(2)}},
            {"lifechain://v1/137/arena/$1/battle/$2/$3/$4",
             {Kind::Battle, 137, at(1), at(2), {at(3), at(4)}}},
            {"lifechain://v1/137/arena/$1/profile/18446744073709551616",
             {Kind::Profile, 137, at(1), {}, {}, BigInt(1) << 64}},
        };
        for (const auto& [text, link] : cases) {
            QCOMPARE(link.toString(), spelt(text));
            QVERIFY2(Link::parse(spelt(text)).value() == link, text);
        }
    }

    void whatMailAddsIsForgiven()
    {
        for (const char* text : {" lifechain://v1/1/world/$2\r\n", "<lifechain://v1/1/world/$2>.",
                                 "\ufeffLifechain://V1/1/world/$2/", "“lifechain://v1/1/wo\nrld/$2”"})
            QCOMPARE(Link::parse(spelt(text)).value().toString(), spelt("lifechain://v1/1/world/$2"));
    }

    void thereIsNoRoomForANodeOrAnOrder()
    {
        for (const char* text :
             {"lifechain://v1/1/world/$2?rpc=http://127.0.0.1:1", "lifechain://v1/1/world/$2#send",
              "lifechain://127.0.0.1:1/1/world/$2", "lifechain://me@v1/1/world/$2",
              "lifechain://v1/1/world/$2/$3", "lifechain://v1/1/send/$2",
              "lifechain://v1/1/arena/$1/world/$2", "lifechain://v1/1/challenge/$2"})
            VERIFY_FAILS(Link::parse(spelt(text)), LinkError::Malformed);
    }

    void damageIsNamed()
    {
        VERIFY_FAILS(Link::parse(u"https://example.org"), LinkError::NotALink);
        VERIFY_FAILS(Link::parse(u""), LinkError::NotALink);
        VERIFY_FAILS(Link::parse(spelt("lifechain://v2/anything?at=all")), LinkError::TooNew);
        VERIFY_FAILS(Link::parse(spelt("lifechain://v1/1/world/$2").chopped(1)), LinkError::BadAddress);
        for (const char* text :
             {"lifechain:", "lifechain://v1", "lifechain://v1/1", "lifechain://v1/0/world/$2",
              "lifechain://v1/18446744073709551616/world/$2", "lifechain://v1/1/arena",
              "lifechain://v1/1/arena/$1", "lifechain://v1/1/arena/$1/profile/010",
              "lifechain://v1/1/arena/$1/battle/$2/$3"})
            VERIFY_FAILS(Link::parse(spelt(text)), LinkError::Malformed);
        VERIFY_FAILS(Link::parse(spelt("lifechain://v1/1/world/$2") + QString(1'000'000, ' ') + 'x'),
                     LinkError::Malformed);
    }
};

LIFECHAIN_TEST(LinkTest)
#include "LinkTest.moc"
