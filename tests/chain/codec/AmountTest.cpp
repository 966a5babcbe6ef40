#include "app/text/Language.h"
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
    void cleanup() { QLocale::setDefault(QLocale::c()); }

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

    void theLocaleDecidesWhatCouldBeAGroup()
    {
        for (const char* name : {"de_DE", "de_AT", "fr_FR", "pt_BR"}) {
            QLocale::setDefault(QLocale(name));
            QCOMPARE(read("1,500"), "1.5");
            QCOMPARE(read("1,000"), "1.0");
            VERIFY_FAILS(parseAmount(u"1.000"), CodecError::AmountAmbiguous);
            VERIFY_SAYS(parseAmount(u"12.500"), "Write “12500” if it has thousands, or “12,500”");
            QCOMPARE(read("0.050"), "0.05");
            QCOMPARE(read("1.5"), "1.5");
        }
        for (const char* name : {"en_US", "de_CH", "zh_CN"}) {
            QLocale::setDefault(QLocale(name));
            QCOMPARE(read("1.500"), "1.5");
            VERIFY_SAYS(parseAmount(u"1,500"), "Write “1500” if it has thousands, or “1.500”");
        }
    }

    void whatIsShownReadsBackInEveryLocale()
    {
        for (const QLocale& locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            QLocale::setDefault(locale);
            for (const char* amount : {"1.125", "0.005", "1000.0", "999.999"})
                QCOMPARE(read(localDecimal(amount)), amount);
        }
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
