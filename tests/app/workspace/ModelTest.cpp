#include "app/pattern/model/PatternDocument.h"
#include "app/text/NumberText.h"
#include "app/workspace/Settings.h"
#include "core/platform/JobRunner.h"
#include "core/rules/RuleParser.h"
#include "tests/app/App.h"

#include <QThread>

#include <cmath>

using namespace lifechain;
using namespace lifechain::test;
using namespace std::chrono_literals;

class ModelTest : public QObject
{
    Q_OBJECT

    /// The generations that a run makes in ten seconds of pretended time.
    static std::int64_t tenSeconds(double speed, std::chrono::nanoseconds costOfOne, int* batches = nullptr)
    {
        Pacer pacer;
        Pacer::Clock::time_point now;
        const auto end = now + 10s;
        pacer.start(speed, now);
        std::int64_t total = 0;
        while ((now = std::max(now, pacer.nextDue())) < end) {
            const std::int64_t batch = pacer.takeBatch(now);
            now += batch * costOfOne;
            pacer.batchTook(batch, batch * costOfOne);
            total += batch;
            if (batches)
                ++*batches;
        }
        return total;
    }

    static Pattern settled(GridDocument& document)
    {
        std::optional<Pattern> now;
        document.snapshot([&now](const Pattern& pattern, const GridDocument::Saved&) { now = pattern; });
        std::ignore = QTest::qWaitFor([&now] { return now.has_value(); }, patience);
        return now.value();
    }

private slots:
    void thePaceIsGenerationsASecond()
    {
        for (const double speed : {0.5, 1.0, 7.0, 30.0, 60.0, 250.0, 100'000.0}) {
            const auto made = static_cast<double>(tenSeconds(speed, 100ns));
            QVERIFY2(std::abs(made - speed * 10) <= std::max(1.0, speed / 10),
                     qPrintable(QString::number(speed)));
        }
    }

    void fullSpeedStillLeavesFrames()
    {
        int batches = 0;
        QVERIFY(tenSeconds(INFINITY, 1ms, &batches) > 9900);
        // Eight generations are the greatest power of 2 that fits a frame.
        QVERIFY(batches >= 1250 && batches < 1260);
    }

    /// HashLife on a giant: each batch costs 60 ms, and each generation 10 µs more.
    void batchesGrowWhileThatCostsLittle()
    {
        Pacer pacer;
        Pacer::Clock::time_point now;
        pacer.start(INFINITY, now);
        pacer.frameTook(40ms);
        std::map<std::int64_t, int> batches;
        for (int turn = 0; turn < 300; ++turn) {
            pacer.setLeastFastBatch(64);
            const std::int64_t batch = pacer.takeBatch(now += 1s);
            pacer.batchTook(batch, 60ms + batch * 10us);
            ++batches[batch];
        }
        QCOMPARE(batches.begin()->first, 64);
        QCOMPARE(batches.rbegin()->first, 32'768);
        QVERIFY(batches[32'768] > 280);
    }

    void aSlowFrameShortensTheBatches()
    {
        Pacer pacer;
        pacer.start(INFINITY, {});
        pacer.frameTook(10ms);
        std::int64_t batch = 0;
        for (int turn = 1; turn < 20; ++turn) {
            batch = pacer.takeBatch(Pacer::Clock::time_point(turn * 1s));
            pacer.batchTook(batch, batch * 1ms);
        }
        QCOMPARE(batch, 4);
        pacer.batchTook(batch, 1ms, true);
        QCOMPARE(pacer.takeBatch(Pacer::Clock::time_point(30s)), 4);
    }

    void jobsRunInOrderOffThisThread()
    {
        JobRunner runner;
        QStringList answers;
        auto owner = std::make_unique<QObject>();
        const auto record = [&answers](const Result<QString>& answer) {
            answers << (answer ? *answer : errorText(answer.error()));
        };
        runner.run(
            this,
            [here = thread()](std::stop_token) -> Result<QString> {
                return QThread::currentThread() == here ? "here" : "there";
            },
            record);
        runner.run(owner.get(), [](std::stop_token) -> Result<QString> { return "orphan"; }, record);
        runner.run(this, [](std::stop_token) -> Result<QString> { throw std::bad_alloc(); }, record);
        owner.reset();
        EVENTUALLY(answers, (QStringList{"there", errorText(CommonError::OutOfMemory)}));
    }

    void closingARunnerCancelsItsJob()
    {
        std::atomic<int> stage = 0;
        {
            JobRunner runner;
            const auto endless = [&stage](std::stop_token stop) -> Result<> {
                for (stage = 1; !stop.stop_requested();)
                    QThread::yieldCurrentThread();
                stage = 2;
                return {};
            };
            runner.run(this, endless, [&stage](const Result<>&) { stage = 3; });
            EVENTUALLY(stage.load(), 1);
        }
        QCoreApplication::processEvents();
        QCOMPARE(stage.load(), 2);
    }

    void aCancelledFillLeavesThePattern()
    {
        Activities activities;
        // Cancelled before the simulation's thread can have seen it.
        connect(&activities, &Activities::begun, &activities, &Activities::cancelOldest);
        const Pattern start{*parseRule("B3/S23:T4096"), picture(glider)};
        PatternDocument document(start, {}, activities);
        document.randomise({}, 0.5, 1);
        std::optional<Pattern> after;
        document.snapshot([&after](const Pattern& pattern, const GridDocument::Saved&) { after = pattern; });
        QTRY_VERIFY(after);
        QVERIFY(*after == start);
        QVERIFY(!activities.oldest());
    }

    void undoKeepsWithinItsMemory()
    {
        Activities activities;
        // Each soup is 256 blocks, some 60 KB. Strokes share nearly all of one.
        PatternDocument document({*parseRule("B3/S23:T512")}, {}, activities, 300'000);
        const auto settled = [&document] {
            std::optional<Pattern> now;
            document.snapshot([&now](const Pattern& pattern, const GridDocument::Saved&) { now = pattern; });
            return QTest::qWaitFor([&now] { return now.has_value(); }, patience)
                       ? listed(now->cells().clipped({0, 0, 16, 16}))
                       : "";
        };
        QStringList soups;
        for (int fill = 0; fill < 20; ++fill) {
            document.randomise({}, 0.5, fill);
            soups << settled();
        }
        const int steps = document.undoStack()->count();
        QVERIFY(steps >= 3 && steps <= 8);
        document.undoStack()->setIndex(0);
        QCOMPARE(settled(), soups[19 - steps]);
        document.undoStack()->setIndex(steps);
        QCOMPARE(settled(), soups[19]);

        for (int x = 0; x < 40; ++x) {
            document.beginStroke({x, 0});
            settled();
        }
        QVERIFY(document.undoStack()->count() >= 40);
    }

    void aPatternNoEngineCanRunStillShows()
    {
        Activities activities;
        const std::array farApart{CellEdit{{0, 0}, 1}, CellEdit{{BigInt(1) << 80, 0}, 1}};
        PatternDocument document({Rule().on(Grid::torus(0, 9)), Cells().edited(farApart)}, {}, activities);
        QString notice;
        connect(&document, &Document::noticed, this, [&notice](const Notice& told) { notice = told.text; });
        document.setView({{0, 0}, 1, 1, 0});
        document.playback()->setRunning(true);
        EVENTUALLY(document.playback()->isRunning(), false);
        QVERIFY(!notice.isEmpty());
        EVENTUALLY(document.frame()->sample.dots, std::vector<std::uint8_t>{1});
        QCOMPARE(document.frame()->population, BigInt(2));
    }

    void aPasteIsDecidedByTheSession()
    {
        Activities activities;
        const Paste seeds = Paste::hold({*parseRule("B2/S"), picture("oo")}, {}, nullptr).value();
        PatternDocument document({Rule(), {}, 0, {"Mine"}}, {}, activities);
        document.paste(seeds, PasteMode::And);
        QCOMPARE(settled(document).rule().toString(), "B3/S23");
        QCOMPARE(document.title(), "Mine");

        auto busy = keepBusy(document);
        document.beginStroke({9, 9});
        document.paste(seeds, PasteMode::Or);
        busy.set_value();
        QCOMPARE(settled(document).population(), 3);
        QCOMPARE(document.title(), "Mine");

        EVENTUALLY(document.frame()->population, 3);
        busy = keepBusy(document);
        document.change("Erase", [](const Pattern&, const Monitor&) { return Cells(); });
        document.paste(seeds, PasteMode::Or);
        busy.set_value();
        QCOMPARE(settled(document).rule().toString(), "B2/S");
        QCOMPARE(document.title(), "Untitled");
    }

    void aMoveStartsWhereTheQueuedWorkEnds()
    {
        Activities activities;
        PatternDocument document({Rule(), picture(glider)}, {}, activities);
        PatternTimeline& timeline = *document.timeline();
        auto busy = keepBusy(document);
        QVERIFY(!timeline.canStepBack());
        timeline.moveBy(7);
        QVERIFY(timeline.canStepBack());
        timeline.goToCount(20, true);
        busy.set_value();
        EVENTUALLY(document.frame()->generation == 27 && !timeline.isRunning(), true);

        busy = keepBusy(document);
        document.setGeneration(0);
        timeline.goToCount(10, false);
        busy.set_value();
        EVENTUALLY(document.frame()->generation == 10 && !timeline.isRunning(), true);

        timeline.setSpeedIndex(PatternTimeline::fullSpeedIndex() + 1);
        busy = keepBusy(document);
        timeline.moveBy(5);
        timeline.stride();
        busy.set_value();
        EVENTUALLY(document.frame()->generation == 15 + 1024 && !timeline.isRunning(), true);
    }

    void aRuleFileGoesOnTheSessionsGrid()
    {
        Activities activities;
        PatternDocument document({Rule(), picture(glider)}, {}, activities);
        auto busy = keepBusy(document);
        document.setRule(*parseRule("B3/S23:T20,20"));
        document.setRuleOnSameGrid(*parseRule("WireWorld"));
        busy.set_value();
        QCOMPARE(settled(document).rule().toString(), "WireWorld:T20,20");
    }

    void numbersAreGroupedOrCut()
    {
        QCOMPARE(numberText(-1234567), "−1,234,567");
        QCOMPARE(numberText(999), "999");
        QCOMPARE(numberText(BigInt(1) << 100), "1.267e30");
    }

    void versionOneSettingsOpen()
    {
        const QString folder = qEnvironmentVariable("XDG_CONFIG_HOME") + "/lifechain";
        QVERIFY(QDir().mkpath(folder));
        QVERIFY(QFile::copy(LIFECHAIN_SOURCE_DIR "/tests/app/workspace/samples/settings-1.ini",
                            folder + "/settings.ini"));
        const Settings settings;
        QCOMPARE(settings.appearance(), Settings::Appearance::Dark);
        QCOMPARE(settings.nodeUrl(), "http://127.0.0.1:7545");
        QCOMPARE(settings.infuraNetwork(), "base-sepolia");
        const auto worlds = settings.worlds({.chainId = 1337, .genesis = toWord(42)});
        QCOMPARE(worlds.size(), 2U);
        QCOMPARE(worlds[0].toString(), "0x9d8A62f656a8d1615C1294fd71e9CFb3E4855A4F");
    }

    void aSettingChangedDuringAWriteIsKept()
    {
        {
            Settings settings;
            for (int price = 0; price <= 200; ++price) {
                settings.setCoinPrice("ETH", QString::number(price));
                QCoreApplication::processEvents();
                QCOMPARE(settings.coinPrice("ETH"), QString::number(price));
            }
        }
        QCOMPARE(Settings().coinPrice("ETH"), "200");
    }
};

LIFECHAIN_TEST(ModelTest)
#include "ModelTest.moc"
