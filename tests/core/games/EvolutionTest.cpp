#include "core/games/Evolution.h"

#include "core/games/GameError.h"
#include "tests/core/Patterns.h"
#include "tests/support/Test.h"

using namespace lifechain;
using namespace lifechain::test;

class EvolutionTest : public QObject
{
    Q_OBJECT

    /// A cooperator, a defector and tit for tat, over 200 turns.
    PayoffMatrix m_dilemma{{"C", "D", "T"}, {600, 0, 600, 1000, 200, 204, 600, 199, 600}};

private slots:
    void aShareGrowsByItsMeanPayoff()
    {
        const auto shares = Evolution{.generations = 1}.run(m_dilemma).value();
        QCOMPARE(shares[0], 1200.0 / 4003);
        QCOMPARE(shares[1], 1404.0 / 4003);
        const auto late = Evolution().run(m_dilemma).value();
        QVERIFY(late[1] < 1e-9 && late[2] > late[0]);
    }

    void lossesAreRaisedToNothing()
    {
        PayoffMatrix losing = m_dilemma;
        for (std::int64_t& payoff : losing.payoffs)
            payoff -= 5'000;
        QCOMPARE(Evolution{.generations = 9}.run(losing).value(),
                 Evolution{.generations = 9}.run(m_dilemma).value());
        QCOMPARE(Evolution().run({{"A", "B"}, {0, 0, 0, 0}}).value(), (std::vector{0.5, 0.5}));
    }

    /// With a constant fitness r, i members of N take over with the chance (1 − r⁻ⁱ) / (1 − r⁻ᴺ).
    void theMoranProcessHasTheKnownChanceOfFixation()
    {
        constexpr int trials = 2'000;
        double takeovers = 0;
        for (std::uint64_t seed = 0; seed < trials; ++seed)
            takeovers +=
                Evolution{Evolution::Model::Moran, 100, 2, seed}.run({{"Fit", "Weak"}, {2, 2, 1, 1}})->at(0);
        QVERIFY2(std::abs(takeovers / trials - 0.8) < 0.03, qPrintable(QString::number(takeovers)));
    }

    void badInputIsRefused()
    {
        VERIFY_FAILS(Evolution{.generations = 1'000'001}.run(m_dilemma), GameError::TooManyGenerations);
        VERIFY_FAILS(Evolution{.members = 0}.run(m_dilemma), GameError::BadPopulation);
        VERIFY_FAILS(Evolution().run(m_dilemma, {}, {.stop = requestedStop()}), CommonError::Cancelled);
    }
};

LIFECHAIN_TEST(EvolutionTest)
#include "EvolutionTest.moc"
