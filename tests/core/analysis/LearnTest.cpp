#include "app/text/AnalysisLesson.h"
#include "tests/core/analysis/Specimens.h"
#include "tests/support/Test.h"

#include <random>

using namespace lifechain;
using namespace lifechain::analysis;
using namespace lifechain::test;

class LearnTest : public QObject
{
    Q_OBJECT

    static std::vector<Pattern> framesOf(const Pattern& first, int count)
    {
        std::vector frames{first};
        while (std::ssize(frames) < count)
            frames.push_back(ranOn(frames.back(), 1));
        for (Pattern& frame : frames)
            frame.rule() = parseRule("B1/S8").value().on(first.rule().grid());
        return frames;
    }

    static QString rangeOf(std::span<const Pattern> frames, const LearnOptions& options = {})
    {
        const LearntRule learnt = learnRule(frames, options).value();
        return learnt.least
                   ? QString::fromStdString(learnt.least->toString() + " to " + learnt.greatest->toString())
                   : "none";
    }

    /// Flips each of 64×64 cells with the chance that its column is given.
    template <typename Chance>
    static Cells speckled(std::mt19937& random, const Cells& under, Chance chance)
    {
        std::vector<CellEdit> flips;
        for (int index = 0; index < 64 * 64; ++index) {
            const Point at{index % 64 - 32, index / 64 - 32};
            if (static_cast<double>(random()) < chance(index % 64) * std::mt19937::max())
                flips.push_back({at, static_cast<State>(1 - under.at(at))});
        }
        return under.edited(flips);
    }

private slots:
    void givesTheLeastAndGreatestRule()
    {
        QCOMPARE(rangeOf(framesOf(inLife(picture(gliderPicture)), 5)), "B3/S23 to B3678/S0235678");
        QCOMPARE(rangeOf(framesOf(inLife(picture("ooo")), 3)), "B3/S2 to B345678/S02345678");
        QCOMPARE(rangeOf(framesOf(inLife(picture(blockPicture)), 2)), "B/S3 to B345678/S012345678");
    }

    void triesOtherNeighbourhoodsAndThenArrangements()
    {
        for (const QString rule : {"B36/S125", "B13/S024V", "B2/S34H", "B2-a3i/S12ek5"}) {
            const Cells mixed = together(soup({0, 0, 60, 60}, 1, 0.3), soup({60, 0, 60, 60}, 2, 0.7));
            QCOMPARE(rangeOf(framesOf(patternOf(rule.toStdString(), mixed), 2)), rule + " to " + rule);
        }
    }

    void saysItPlainly()
    {
        LearntRule learnt = learnRule(framesOf(inLife(picture(gliderPicture)), 5)).value();
        QVERIFY2(AnalysisLesson::explain(learnt).startsWith(
                     "A dead cell is born with exactly 3 neighbours. A live cell survives with 2 or 3. "
                     "Nothing here shows "
                     "what happens to a dead cell with 6, 7 or 8, or to a live cell with 0 or 5 to 8. This "
                     "fits Conway's Life."),
                 qPrintable(AnalysisLesson::explain(learnt)));
        for (Transition& transition : learnt.transitions) {
            if (transition.verdict == Transition::Verdict::Unseen && transition.neighbours < 7)
                transition.verdict = Transition::Verdict::Forbidden;
        }
        QCOMPARE(AnalysisLesson::explain(learnt.transitions).back(),
                 "Nothing here shows what happens with 7 or 8.");
    }

    void theExperimentSettlesWhatWasUnseen()
    {
        for (const char* rule : {"B368/S0237", "B3-k/S23-a8"}) {
            const LearntRule first =
                learnRule(framesOf(patternOf(rule, soup({0, 0, 14, 14}, 3, 0.4)), 2)).value();
            QVERIFY(first.least != first.greatest);
            QCOMPARE(rangeOf(framesOf(patternOf(rule, first.experiment), 2)), QString("%1 to %1").arg(rule));
        }
    }

    void showsTheCellsThatContradict()
    {
        std::vector frames = framesOf(inLife(together(picture("ooo"), picture("ooo", {10, 0}))), 2);
        frames[1].cells() = frames[1].cells().edited(std::array{CellEdit{{11, -1}, 0}});
        const LearntRule learnt = learnRule(frames).value();
        QVERIFY(!learnt.least && !learnt.greatest);
        QCOMPARE(learnt.conflicts.size(), 2);
        const Conflict& odd = *std::ranges::find(learnt.conflicts, true, &Conflict::isOdd);
        QCOMPARE(odd.at, (Point{11, -1}));
        QCOMPARE(learnt.transitions[odd.transition].verdict, Transition::Verdict::Contradictory);
        QVERIFY(AnalysisLesson::explain(learnt).contains(
            "A dead cell with 3 neighbours was born 3 times and stayed dead once."));
    }

    void aCellFromNowhereIsAContradiction()
    {
        const std::array frames{inLife(picture(blockPicture)), inLife(picture(blockPicture, {50, 50}))};
        QCOMPARE(rangeOf(frames), "none");
    }

    void usesAGridOnlyWhereItFits()
    {
        std::vector frames = framesOf(patternOf("B36/S23:T40,40", soup({-20, -20, 40, 40}, 1)), 3);
        QCOMPARE(learnRule(frames).value().grid, Grid::torus(40, 40));
        QVERIFY(rangeOf(frames).startsWith("B36/S23 to"));
        for (Pattern& frame : frames)
            frame.rule() = Rule();
        QCOMPARE(rangeOf(frames), "none");
        QVERIFY(rangeOf(frames, {.grid = Grid::torus(40, 40)}).startsWith("B36/S23 to"));
        QVERIFY(rangeOf(frames, {.cropped = true}).startsWith("B36/S23 to"));
        VERIFY_FAILS(learnRule(frames, {.grid = Grid::torus(30, 40)}), AnalysisError::FrameOffGrid);
    }

    void recoversRandomRulesThroughNoise()
    {
        std::mt19937 random(7);
        for (int trial = 0; trial < 30; ++trial) {
            const Rule rule(static_cast<Counts>(random() & 0x1fe), static_cast<Counts>(random() & 0x1ff));
            const Cells graded = speckled(random, {}, [](int column) { return column / 63.0; });
            std::vector frames =
                framesOf({rule.on(trial % 2 == 0 ? Grid() : Grid::torus(64, 64)), graded}, 2);
            for (Pattern& frame : frames) {
                frame.cells() = speckled(random, frame.cells(), [](int) { return 0.01; });
                // Some frames from a torus do not say so.
                frame.rule() = trial % 4 == 1 ? Rule() : frame.rule();
            }
            const LearntRule learnt = learnRule(frames, {.noisy = true}).value();
            QCOMPARE(learnt.least->toString(), rule.toString());
            QVERIFY(AnalysisLesson::explain(learnt).startsWith("This is an estimate"));
            QCOMPARE(rangeOf(frames), "none");
        }
    }

    void saysWhatIsWrongWithFrames()
    {
        const Pattern glider = inLife(picture(gliderPicture));
        VERIFY_FAILS(learnRule(std::array{glider}), AnalysisError::TooFewFrames);
        VERIFY_FAILS(learnRule(std::array{inLife({}), inLife({})}), AnalysisError::EmptyFrames);
        VERIFY_FAILS(learnRule(std::array{glider, ranOn(glider, 2)}), AnalysisError::FramesSkip);
        VERIFY_FAILS(learnRule(std::array{glider, ranOn(patternOf("B2/S/C3", glider.cells()), 1)}),
                     AnalysisError::FrameHasStates);
        VERIFY_FAILS(learnRule(framesOf(glider, 2), {}, {requestedStop()}), CommonError::Cancelled);
        QCOMPARE(rangeOf(framesOf(inLife(picture("o")), 2)), "B/S to B2345678/S12345678");
    }
};

LIFECHAIN_TEST(LearnTest)
#include "LearnTest.moc"
