#include "core/rules/NamedRules.h"
#include "core/rules/RuleParser.h"
#include "tests/support/Test.h"

using namespace lifechain;

class RuleTest : public QObject
{
    Q_OBJECT

private slots:
    void spellings_data()
    {
        QTest::addColumn<QString>("canonical");
        for (const char* life : {"B3/S23", "b3/s23", "b3s23", "S23/B3", "s23b3", "23/3", "Life",
                                 "conway's life", " B3 / S32 ", "B33/S23", "B3_S23", "B3/23", "B3/S23:T0,0"})
            QTest::newRow(life) << "B3/S23";
        QTest::newRow("23/36") << "B36/S23";
        QTest::newRow("/2") << "B2/S";
        QTest::newRow("B2/S") << "B2/S";
        QTest::newRow("B/S") << "B/S";
        QTest::newRow("B0/S8") << "B0/S8";
        QTest::newRow("Day & Night") << "B3678/S34678";
        QTest::newRow("highlife:t20,10") << "B36/S23:T20,10";
        QTest::newRow("23/3:T32") << "B3/S23:T32,32";
    }

    void spellings()
    {
        QFETCH(QString, canonical);
        const auto rule = parseRule(QTest::currentDataTag());
        VERIFY_OK(rule);
        QCOMPARE(QString::fromStdString(rule->toString()), canonical);
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow(" ") << "empty";
        QTest::newRow("B39/S23") << "a 9 at character 3";
        QTest::newRow("B3 / S2é") << "“é” at character 8";
        QTest::newRow("B3/B3") << "“B” at character 4";
        QTest::newRow("B3/S23/") << "“/” at character 7";
        QTest::newRow("B3") << "both a birth and a survival";
        QTest::newRow("WireWorld") << "not a rule that";
        QTest::newRow("Banks-I") << "not a rule that";
        QTest::newRow("%2") << "“%2” is not";
        QTest::newRow("B3/S2-i34q") << "isotropic";
        QTest::newRow("B2/S34H") << "hexagonal";
        QTest::newRow("345/2/4") << "Generations";
        QTest::newRow("B2/S345/C4") << "Generations";
        QTest::newRow("R5,C0,M1,S34..58,B34..45,NM") << "Larger than Life";
        QTest::newRow("W110") << "Wolfram";
        QTest::newRow("MAPARYXfhZofugW") << "MAP";
        QTest::newRow("LifeHistory") << "History";
        QTest::newRow("B3/S23:") << "cannot be read";
        QTest::newRow("B3/S23:T5,x") << "cannot be read";
        QTest::newRow("B3/S23:K30*,20") << "does not run";
        QTest::newRow("B3/S23:T9+2,7") << "does not run";
        QTest::newRow("B3/S23:T2000000000,2") << "too large";
        QTest::newRow("B3/S23:T100000,100000") << "too large";
    }

    void refusals()
    {
        QFETCH(QString, message);
        const auto rule = parseRule(QTest::currentDataTag());
        QVERIFY(!rule);
        QVERIFY2(errorText(rule.error()).contains(message), test::whyNot(rule));
    }

    void namesAreCanonical()
    {
        for (const NamedRule& named : namedRules())
            QCOMPARE(parseRule(named.name)->toString(), std::string(named.notation));
    }

    void b0IsSteppedAsItsDifferenceFromTheBackground()
    {
        QVERIFY(parseRule("B0123478/S01234678")->steppingFrom(false) == Rule());
        QCOMPARE(parseRule("B03/S23")->steppingFrom(false).toString(), "B1245678/S0145678");
        QCOMPARE(parseRule("B03/S23")->steppingFrom(true).toString(), "B56/S58");
        QVERIFY(Rule().steppingFrom(true) == Rule());
    }

    void aTorusIsCentred() { QVERIFY(Grid::torus(9, 4).area() == (Rect{-4, -2, 9, 4})); }
};

LIFECHAIN_TEST(RuleTest)
#include "RuleTest.moc"
