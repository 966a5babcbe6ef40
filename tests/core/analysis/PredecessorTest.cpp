#include "core/analysis/predecessor/Predecessor.h"
#include "core/analysis/objects/Dynamics.h"
#include "core/analysis/predecessor/Lettering.h"
#include "tests/core/analysis/Specimens.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

#include <set>

using namespace lifechain;
using namespace lifechain::analysis;
using namespace lifechain::test;

class PredecessorTest : public QObject
{
    Q_OBJECT

    using Outcome = Predecessor::Outcome;

    static void verifyFindsOne(const Pattern& target, int generations)
    {
        const auto found = findPredecessor(target, {.generations = generations});
        QVERIFY2(found, whyNot(found) + target.rule().toString().c_str());
        QCOMPARE(found->outcome, Outcome::Found);
        Reference reference(found->pattern);
        reference.advance(generations);
        QCOMPARE(listed(reference.cells()), listed(target.cells()));
    }

private slots:
    void becomesExactlyTheTarget()
    {
        std::uint64_t seed = 0;
        for (const char* rule : {"B3/S23", "B36/S23", "B2-a/S12", "B2/S34H", "B13/S012V", "B017/S01",
                                 "B3/S23:T9,8", "B3/S23:P8,8", "B3/S23:K8*,8", "B3/S23:T0,8"}) {
            for (const int generations : {1, 2}) {
                const Pattern target = ranOn(patternOf(rule, soup({-3, -4, 6, 6}, ++seed, 0.4)), generations);
                verifyFindsOne(target, generations);
            }
        }
        verifyFindsOne(inLife(picture(gliderPicture, {BigInt(1) << 70, 5})), 3);
    }

    void spellsAWordOnATorus()
    {
        const Rule world = parseRule("B3/S23:T32,32").value();
        const Cells word = lettering("Hi chain 42", world.grid()).value();
        QVERIFY(world.grid().area()->contains(*word.bounds()));
        verifyFindsOne({world, word}, 1);
        QCOMPARE(listed(inCorner(lettering("l!").value())), listed(picture("o...o/o...o/o...o/o..../ooo.o")));
        VERIFY_FAILS(lettering("é"), AnalysisError::NoSuchLetter);
        VERIFY_FAILS(lettering("Lifechains", world.grid()), AnalysisError::TextDoesNotFit);
        VERIFY_FAILS(lettering("  "), AnalysisError::EmptyPattern);
    }

    /// Every pattern of a small torus is stepped, so it is known just which have a parent.
    void saysNoneJustWhenThereIsNone()
    {
        const Rule rule = parseRule("B3/S23:T4,3").value();
        const Dynamics dynamics(rule);
        const auto shapeOfBits = [](unsigned bits) {
            Shape shape;
            for (; bits != 0; bits &= bits - 1)
                shape.push_back({std::countr_zero(bits) % 4, std::countr_zero(bits) / 4});
            return shape;
        };
        std::set<Shape> children;
        for (unsigned bits = 0; bits < 4096; ++bits)
            children.insert(dynamics.next(shapeOfBits(bits), 0));
        std::map<Outcome, int> outcomes;
        for (unsigned bits = 1; bits < 4096; bits += 53) {
            const Shape target = shapeOfBits(bits);
            const Outcome outcome = findPredecessor({rule, cellsOf(target, {-2, -1})}).value().outcome;
            QCOMPARE(outcome, children.contains(target) ? Outcome::Found : Outcome::NoneInBox);
            ++outcomes[outcome];
        }
        QVERIFY(outcomes[Outcome::Found] > 5 && outcomes[Outcome::NoneInBox] > 5);
    }

    void aWiderBoxMayHoldOne()
    {
        const Predecessor tight = findPredecessor(inLife(picture("o")), {.margin = 0}).value();
        QCOMPARE(tight.outcome, Outcome::NoneInBox);
        QCOMPARE(tight.box, (Rect{0, 0, 1, 1}));
        verifyFindsOne(inLife(picture("o")), 1);
    }

    void timesOutAndCanBeCancelled()
    {
        const Pattern hard = inLife(soup({0, 0, 30, 30}, 1));
        QCOMPARE(findPredecessor(hard, {.generations = 4, .patience = std::chrono::milliseconds(100)})
                     .value()
                     .outcome,
                 Outcome::TimedOut);
        VERIFY_FAILS(findPredecessor(hard, {.generations = 4}, {requestedStop()}), CommonError::Cancelled);
    }

    void refusesWhatItCannotTake()
    {
        VERIFY_FAILS(findPredecessor(inLife({})), AnalysisError::EmptyPattern);
        VERIFY_FAILS(findPredecessor(inLife(soup({0, 0, 400, 400}, 1))), AnalysisError::BoxTooLarge);
        VERIFY_FAILS(findPredecessor(inLife(picture("o")), {.margin = std::int64_t{1} << 50}),
                     AnalysisError::BoxTooLarge);
        VERIFY_FAILS(findPredecessor(inLife(picture("o")), {.generations = 9}),
                     AnalysisError::TooManyGenerations);
        VERIFY_FAILS(findPredecessor(patternOf("B2/S/C3", picture("o"))), AnalysisError::NeedsTwoStates);
    }
};

LIFECHAIN_TEST(PredecessorTest)
#include "PredecessorTest.moc"
