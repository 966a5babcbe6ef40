#include "app/learn/model/Examiner.h"
#include "app/learn/model/Experiments.h"
#include "app/learn/model/Quiz.h"
#include "app/library/model/Catalogue.h"
#include "core/analysis/Identify.h"
#include "core/engines/Engine.h"
#include "core/pattern/Transforms.h"
#include "tests/app/App.h"
#include "tests/support/Reference.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace lifechain;
using namespace lifechain::test;

/// Each claim is worked out from the lesson's own scene, and then looked for in its words.
#define VERIFY_PAGE_SAYS(id, words) QVERIFY2(textOf(id).contains(words), qPrintable(QString(words)))

class CourseTest : public QObject
{
    Q_OBJECT

    QString textOf(const QString& id) const
    {
        QString text;
        for (const PageText::Block& block : m_course.page(id)->text.blocks)
            text += block.text + ' ';
        return text.remove('*');
    }

    Pattern start(const QString& scene) const { return m_course.scene(scene).value().pattern; }

    Pattern framed(const QString& name, int frame) const
    {
        const Scene scene = m_course.scene(name).value();
        return {scene.pattern.rule(), scene.pattern.cells().clipped(scene.frames.at(frame).area)};
    }

    static Cells after(const Pattern& pattern, int generations)
    {
        Reference plain(pattern);
        plain.advance(generations);
        return plain.cells();
    }

    static analysis::Identity identityOf(const Pattern& pattern)
    {
        return analysis::identify(pattern).value();
    }
    static QString grouped(const BigInt& number)
    {
        return QLocale(QLocale::English).toString(static_cast<int>(number));
    }

    static QString products(const Pattern& pattern)
    {
        QStringList all;
        for (const analysis::ObjectCount& object : identityOf(pattern).products)
            all << QString("%1 %2").arg(object.count).arg(object.apgcode.c_str());
        return all.join(", ");
    }

    Remark examined(const QString& id, const Pattern& answer) const
    {
        const CoursePage& page = *m_course.page(id);
        return Examiner::examine(page.goal, m_course.scene(page.opening).value(), answer).value();
    }

    Syllabus m_course;

private slots:
    void everyPageIsWhole()
    {
        const QJsonObject plan = QJsonDocument::fromJson(contentsOf(":/lessons/course.json")).object();
        QCOMPARE(plan["version"].toInt(), 1);
        QStringList unused = plan["actions"].toObject().keys();
        for (const CoursePage& page : m_course.pages()) {
            QVERIFY2(!page.text.title.isEmpty() && !page.text.summary.isEmpty() && !page.text.blocks.empty(),
                     qPrintable(page.id));
            QCOMPARE(m_course.scene(page.opening).has_value(), page.kind <= CoursePage::Kind::Exercise);
            for (const PageText::Block& block : page.text.blocks) {
                if (block.kind != PageText::Block::Kind::Button)
                    continue;
                const auto action = m_course.action(block.action);
                QVERIFY2(action && m_course.scene(action->scene.isEmpty() ? page.opening : action->scene),
                         qPrintable(block.action));
                unused.removeAll(block.action);
            }
        }
        QCOMPARE(unused, QStringList());
        for (const QString& name : plan["scenes"].toObject().keys()) {
            const Scene scene = m_course.scene(name).value();
            QVERIFY2(scene.pattern.volume() ||
                         scene.pattern.cells().clipped(scene.view) == scene.pattern.cells(),
                     qPrintable(name));
        }
        const Quiz quiz(m_course.page("quiz")->text);
        QCOMPARE(quiz.questions().size(), 10);
        QCOMPARE(m_course.page("quiz")->questions.size(), 10);
        for (const QuestionPlan& question : m_course.page("quiz")->questions) {
            QVERIFY(m_course.page(question.lesson));
            for (const QString& name : question.choices + QStringList{question.scene})
                QVERIFY2(name.isEmpty() || m_course.scene(name), qPrintable(name));
        }
        for (const Quiz::Question& question : quiz.questions())
            QVERIFY2(question.choices.size() >= 3 && question.right >= 0 && !question.explanation.isEmpty(),
                     qPrintable(question.text));
    }

    void aTranslationIsAFolder()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("de") && QDir(folder.path()).mkpath("en"));
        writeFile(folder, "course.json", contentsOf(":/lessons/course.json"));
        writeFile(folder, "en/rules.md", "# Rules");
        writeFile(folder, "en/faq.md", "# Questions");
        writeFile(folder, "de/rules.md", "# Regeln\r\n\r\nZwei\r\nZeilen\r\n[Schritt](do:step)\r\n");
        const Syllabus german({"de-AT"}, folder.path());
        QCOMPARE(german.page("faq")->text.title, "Questions");
        const PageText& text = german.page("rules")->text;
        QCOMPARE(text.title, "Regeln");
        QCOMPARE(text.blocks.at(0).text, "Zwei Zeilen");
        QCOMPARE(text.blocks.at(1).action, "step");
    }

    void theRulesAndTheirOrderAreAsTold()
    {
        for (const auto& [scene, neighbours, was, is] : {std::tuple("lonely", 1, 1, 0),
                                                         {"content", 2, 1, 1},
                                                         {"crowded", 4, 1, 0},
                                                         {"newborn", 3, 0, 1}}) {
            const Pattern pattern = start(scene);
            QCOMPARE(pattern.cells().at({}), was);
            QCOMPARE(pattern.cells().clipped({-1, -1, 3, 3}).population(), BigInt(neighbours + was));
            QCOMPARE(after(pattern, 1).at({}), is);
        }
        const Scene blinker = m_course.scene("blinker").value();
        const Cells forwards = Experiments::stepOneByOne(blinker.pattern, blinker.view, false);
        QCOMPARE(listed(forwards), "0,-1 1,-1 -1,0 1,0");
        QCOMPARE(listed(Experiments::stepOneByOne(blinker.pattern, blinker.view, true)), "-1,0 1,0 -1,1 0,1");
        QCOMPARE(listed(after(blinker.pattern, 1)), "0,-1 0,0 0,1");
    }

    void seedsEndAsTold()
    {
        QCOMPARE(identityOf(framed("rows", 0)).apgcode, "xp2_7");
        QCOMPARE(products(framed("rows", 1)), "1 xs6_696");
        QCOMPARE(products(framed("rows", 2)), "4 xp2_7");
        const auto six = identityOf(framed("rows", 3));
        QVERIFY(six.kind == analysis::Identity::Kind::Dies);
        VERIFY_PAGE_SAYS("seeds", "gone by generation " + grouped(*six.settlesAt) + '.');
        // Side by side they must not disturb each other.
        QCOMPARE(after(start("rows"), 20).population(), BigInt(3 + 6 + 12));
        const BigInt settled = *identityOf(start("pentomino")).settlesAt;
        VERIFY_PAGE_SAYS("seeds", "until generation " + grouped(settled) + '.');
        QCOMPARE(BigInt(m_course.action("pentomino-run")->generations), settled);
    }

    void shapesRepeatAsTold()
    {
        QVERIFY(after(start("still"), 1) == start("still").cells());
        VERIFY_PAGE_SAYS("stable", "repeats every " + grouped(*identityOf(start("oscillators")).period) +
                                       " generations");
        for (const int frame : {0, 1, 2})
            VERIFY_PAGE_SAYS("stable", "beacon have period " +
                                           grouped(*identityOf(framed("oscillators", frame)).period));
        VERIFY_PAGE_SAYS("stable",
                         "pulsar has period " + grouped(*identityOf(framed("oscillators", 3)).period));

        QVERIFY(after(start("glider"), 4) == start("glider").cells().translated(1, 1));
        const Cells racers = start("race").cells();
        const Cells raced = after(start("race"), 4);
        const Rect above{-20, -20, 40, 20};
        QVERIFY(raced.clipped(above) == racers.clipped(above).translated(-2, 0));
        QVERIFY(without(raced, above) == without(racers, above).translated(-1, 1));
        VERIFY_PAGE_SAYS("moving",
                         "glider every " + grouped(*identityOf(start("gun")).period) + " generations");
    }

    void oneCellMattersAsTold()
    {
        Pattern twins = start("twins");
        VERIFY_PAGE_SAYS("sensitivity", "vanishes at generation " + grouped(*identityOf(twins).settlesAt));
        const Point flipped = m_course.action("twins-flip")->flip->topLeft();
        QCOMPARE(twins.cells().at(flipped), 0);
        twins.cells() = twins.cells().edited(std::array{CellEdit{flipped, 1}});
        const Cells end = after(twins, m_course.action("twins-run")->generations);
        QVERIFY(end.bounds()->left > 0);
        VERIFY_PAGE_SAYS("sensitivity", "the other has " + grouped(end.population()) + " cells");

        Pattern pulsars = start("pulsars");
        const Point corner = m_course.action("pulsars-flip")->flip->topLeft();
        pulsars.cells() = pulsars.cells().edited(std::array{CellEdit{corner, 1}});
        QVERIFY2(after(pulsars, 3) == start("pulsars").cells(), "some flips heal");
    }

    void collisionsAndOtherRulesGoAsTold()
    {
        QVERIFY(after(start("cancel"), m_course.action("cancel")->generations).empty());
        QCOMPARE(identityOf({{}, after(start("build"), m_course.action("build")->generations)}).apgcode,
                 "xs4_33");
        QVERIFY(after(start("eater"), 120) == after(start("eater"), 150));

        VERIFY_PAGE_SAYS("other-rules", grouped(BigInt(1) << 18) + " rules");
        QVERIFY(after(start("seeds"), 50).population() > 100);
        QVERIFY(after(start("maze"), 100).population() > 1000);
        const Cells replicator = start("highlife").cells();
        QVERIFY(after(start("highlife"), 12) ==
                replicator.translated(-2, -2).edited(replicator.translated(2, 2).list()));
        QVERIFY(after(start("replicator-in-life"), 12) != after(start("highlife"), 12));
        VERIFY_PAGE_SAYS("faq", "only " +
                                    grouped(Catalogue::find("copperhead")->pattern().cells().population()) +
                                    " cells");
    }

    void manyStatesGoAsTold()
    {
        std::array<bool, 2> reachesEnd{};
        for (int generation = 0; generation < 32; ++generation) {
            const Cells cells = after(start("diodes"), generation);
            for (const int wire : {0, 1})
                reachesEnd[wire] = reachesEnd[wire] || cells.at({19, 1 + 4 * wire}) == 1;
        }
        QCOMPARE(reachesEnd, (std::array{true, false}));

        // The road adds 12 cells in every 104 steps.
        const auto ant = makeEngine(start("ant")).value();
        const auto growthAfter = [&ant](int generation) {
            std::ignore = ant->advance(generation - ant->generation());
            const BigInt before = ant->population();
            std::ignore = ant->advance(416);
            return saturate(ant->population() - before);
        };
        QVERIFY(growthAfter(9'000) != 48);
        QCOMPARE(growthAfter(10'000), 48);
        VERIFY_PAGE_SAYS("many-states", "about 10,000 steps");
        const int side = 2 * start("bug").rule().range() + 1;
        VERIFY_PAGE_SAYS("many-states", "a square of " + grouped(side * side));
    }

    void cooperationLastsAsTold()
    {
        const Pattern lone = start("one-defector");
        const auto engine = makeEngine(lone).value();
        VERIFY_OK(engine->advance(1));
        VERIFY_PAGE_SAYS("cooperation", "becomes " + grouped(saturate(engine->population())));
        const auto mixed = makeEngine(start("some-defectors")).value();
        VERIFY_OK(mixed->advance(300));
        double cooperators = 1;
        for (int generation = 0; generation < 500; ++generation) {
            VERIFY_OK(mixed->advance(1));
            cooperators -= static_cast<double>(mixed->population()) / (500 * 128 * 96);
        }
        QVERIFY(cooperators > 0.3 && cooperators < 1.0 / 3);
        VERIFY_PAGE_SAYS("cooperation", "nearly a third");
    }

    void otherDimensionsGoAsTold()
    {
        const auto neighboursIn = [](int dimensions) {
            return grouped(VolumeRule{dimensions}.offsets().size());
        };
        VERIFY_PAGE_SAYS("dimensions", QString("%1 in three dimensions, %2 in four and %3 in six")
                                           .arg(neighboursIn(3), neighboursIn(4), neighboursIn(6)));
        const int generations = m_course.action("explosion")->generations;
        Pattern exploded = start("flat-glider");
        const auto runner = makeRunner(exploded);
        VERIFY_OK((*runner)->advance(generations));
        (*runner)->update(exploded);
        VERIFY_PAGE_SAYS(
            "dimensions",
            QString("%1 cells after %2 generations").arg(grouped(exploded.population())).arg(generations));
        VERIFY_PAGE_SAYS("dimensions", "glider of " + grouped(start("bays-glider").population()) + " cells");
    }

    void gasFiguresAreTheMeasuredOnes()
    {
        const QString measured = contentsOf(LIFECHAIN_SOURCE_DIR "/docs/reference/contract.md");
        const auto row = QRegularExpression(R"(\| 32 \| ([\d,]+) \| [\d,]+ \| ([\d,]+) \|)").match(measured);
        QVERIFY(row.hasMatch());
        VERIFY_PAGE_SAYS("chain", "takes " + row.captured(1) + " gas");
        VERIFY_PAGE_SAYS("chain", "only " + row.captured(2) + " gas");
        VERIFY_PAGE_SAYS("chain", "costs " + grouped(Experiments::gasPerWord) + " gas");
        QVERIFY(measured.contains(grouped(Experiments::gasPerWord) + " gas for the counter"));
    }

    void answersAreJudgedByWhatTheyDo_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("cells");
        QTest::addColumn<bool>("isRight");
        QTest::addColumn<QString>("told");
        const auto row = [](const char* id, const char* cells, bool isRight, const char* told) {
            QTest::addRow("%s %s", id, cells) << id << cells << isRight << told;
        };
        row("still-six", ".oo./o..o/.oo.", true, "still life");
        row("still-six", "oo.o/o.oo", true, "still life");
        row("still-six", "oo/oo", false, "There are 4 cells, and there should be 6.");
        row("still-six", "ooo/ooo", false, "Dies: 5 neighbours, overpopulation");
        row("still-six", "", false, "empty");
        row("oscillator", ".ooo/ooo.", true, "period 2");
        row("oscillator", "oo/oo", false, "This is a still life.");
        row("oscillator", "ooooo", false, "turns into something else");
        row("oscillator", ".o./..o/ooo", false, "spaceship");
        row("mend-pulsar", "ooo", false, "should be 48");
        row("spaceship", ".o./..o/ooo", true, "period 4");
        row("spaceship", "o", false, "dies out at generation 1.");
        row("long-life", ".oo/oo./.o.", true, "1,103");
        row("long-life", "ooooo", false, "at least 100");
        row("long-life", ".o...../...o.../oo..ooo", false, "the most is 5");
    }

    void answersAreJudgedByWhatTheyDo()
    {
        QFETCH(QString, id);
        QFETCH(QString, cells);
        QFETCH(bool, isRight);
        QFETCH(QString, told);
        const Remark remark = examined(id, {{}, picture(cells.toStdString())});
        QVERIFY2(remark.text.contains(told), qPrintable(remark.text));
        QCOMPARE(remark.tone, isRight ? Remark::Tone::Right : Remark::Tone::Wrong);
        QCOMPARE(remark.marks.empty(), isRight || cells.isEmpty());
    }

    void noExerciseStartsSolvedAndEachCanBe()
    {
        for (const CoursePage& page : m_course.pages()) {
            if (page.kind == CoursePage::Kind::Exercise)
                QCOMPARE(examined(page.id, start(page.opening)).tone, Remark::Tone::Wrong);
        }
        const Cells pulsar = Stamp::of(Catalogue::find("pulsar")->pattern().cells()).movedTo({-6, -6}).cells;
        QCOMPARE(Experiments::differences(pulsar, start("broken-pulsar").cells(), {-9, -9, 19, 19}).size(),
                 2);
        QCOMPARE(examined("mend-pulsar", {{}, pulsar}).tone, Remark::Tone::Right);
        for (const char* id : {"predict-t", "predict-glider"}) {
            const Pattern given = framed(id, 0);
            const Cells answer =
                given.cells().edited(after(given, 1).translated(m_course.scene(id)->twinsApart, 0).list());
            QCOMPARE(examined(id, {{}, answer}).tone, Remark::Tone::Right);
            QVERIFY(examined(id, {{}, answer, 1}).text.contains("has been run"));
            QVERIFY(examined(id, {Rule(8, 0), answer}).text.contains("rule"));
        }
    }
};

LIFECHAIN_TEST(CourseTest)
#include "CourseTest.moc"
