#include "core/base/Count.h"
#include "tests/support/Test.h"

using namespace lifechain;

class CountTest : public QObject
{
    Q_OBJECT

private slots:
    void everySpellingIsRead()
    {
        const std::vector<std::pair<const char*, BigInt>> cases{
            {"0", 0},          {"010", 10}, {"1000000", 1'000'000},        {"1e6", 1'000'000}, {"25E2", 2500},
            {"2^20", 1 << 20}, {"7^0", 1},  {"2^1023", BigInt(1) << 1023},
        };
        for (const auto& [text, value] : cases)
            QCOMPARE(parseCount(text).value(), value);
    }

    void otherTextIsRefused()
    {
        for (const char* text :
             {"", "-1", "+1", "1.5", "1,000", "1e", "e3", "1e-3", "2^2^2", "0x10", " 1", "ten"})
            VERIFY_FAILS(parseCount(text), CommonError::BadCount);
        for (const char* text : {"2^1024", "1e309", "9e99999999999999999999", "99999^999"})
            VERIFY_FAILS(parseCount(text), CommonError::CountTooBig);
    }
};

LIFECHAIN_TEST(CountTest)
#include "CountTest.moc"
