#include "chain/codec/Wei.h"
#include "tests/support/ChainHelpers.h"

using namespace lifechain;
using namespace lifechain::test;

/// Amounts as people type them.
class AmountTest : public QObject
{
    Q_OBJECT

    static QString read(const QString& typed)
    {
        const auto amount = parseAmount(typed);
        return amount ? amount->toString() : said(amount);
    }

private slots:
    // As in brave/brave-browser#29413, where a Russian locale made 0 of every amount below 1.
    void aCommaAndAPointBothWorkInAnyLocale()
    {
        for (const QLocale& locale : {QLocale(QLocale::Russian), QLocale::c()}) {
            QLocale::setDefault(locale);
            for (const char* half : {"0,5", "0.5", ",5", ".5", " 0,500 ", "00.50"})
                QCOMPARE(read(half), "0.5");
        }
        QCOMPARE(read("0,001"), "0.001");
        QCOMPARE(read("1,25"), "1.25");
        QCOMPARE(read("1000,125"), "1000.125");
        QCOMPARE(read("7"), "7.0");
    }

    void nothingIsRounded()
    {
        QCOMPARE(parseAmount(u"123456789.000000000000000001")->amount, BigInt("123456789000000000000000001"));
        QCOMPARE(parseAmount(u"1,5", gweiDecimals)->amount, BigInt(1'500'000'000));
        VERIFY_FAILS(parseAmount(u"0.0000000000000000001"), CodecError::AmountTooPrecise);
    }

    void whatCanBeMisreadIsRefused()
    {
        for (const QString typed : {"1,000", "12,345", "999,999"})
            VERIFY_FAILS(parseAmount(typed), CodecError::AmountAmbiguous);
        for (const QString typed :
             {"", ".", ",", "-1", "+1", "1e3", "1 000", "1,000.5", "1.000,5", "1,000,000", "0x10", "١"})
            VERIFY_FAILS(parseAmount(typed), CodecError::BadAmount);
        // A key in the wrong box is not repeated.
        QVERIFY(!read(QString(64, '7')).contains("777"));
        QVERIFY(!read(QString(64, 'a')).contains("aaa"));
    }

    void worthInMoney()
    {
        const auto worth = [](const QString& coins, const QString& price) {
            return worthAt(*parseAmount(coins), *parseAmount(price));
        };
        QCOMPARE(worth("0.5", "3000"), "1500.00");
        QCOMPARE(worth("0.001", "2500,5"), "2.50");
        QCOMPARE(worth("0.00005", "0.25"), "0.000012");
    }
};

LIFECHAIN_TEST(AmountTest)
#include "AmountTest.moc"
