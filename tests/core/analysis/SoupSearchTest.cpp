#include "app/analysis/files/SearchFile.h"
#include "core/analysis/soup/SoupRunner.h"
#include "tests/core/analysis/Specimens.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace lifechain;
using namespace lifechain::analysis;
using namespace lifechain::test;

class SoupSearchTest : public QObject
{
    Q_OBJECT

    static SoupSearch searched(SoupSearch search, int threads = 1)
    {
        expectDone(runSearch(search, threads));
        return search;
    }

    static SoupSearch shardOf(SoupSearch search, const std::string& shard)
    {
        expectDone(search.takeShard(shard));
        return search;
    }

    static void verifyAgreesWithCensus(const SoupSearch& search)
    {
        const SoupSearch found = searched(search);
        SoupTally expected;
        for (int number = 0; number < search.soups; ++number) {
            const Census census = takeCensus(search.soup(number)).value();
            for (const CensusEntry& entry : census.entries)
                expected.add(entry.apgcode, {std::ssize(entry.places), number});
            expected.add({number, saturate(census.generation)});
        }
        const std::string name = search.rule.toString() + ' ' + std::string(search.symmetry.name());
        QVERIFY2(found.tally.objects == expected.objects, name.c_str());
        QVERIFY2(found.tally.longestLives == expected.longestLives, name.c_str());
    }

private slots:
    void aSeedsSoupsNeverChange()
    {
        // Saved searches name their soups by number alone.
        QCOMPARE(listed(SoupSearch{.seed = "1"}.soup(5).cells().clipped({0, 15, 16, 1})),
                 "0,15 1,15 3,15 4,15 5,15 9,15 11,15 12,15 13,15 14,15 15,15");
        BigInt cells = 0;
        for (int number = 0; number < 400; ++number)
            cells += SoupSearch{.seed = "half"}.soup(number).cells().population();
        QVERIFY(abs(cells - 400 * 128) < 4 * 160);
    }

    void theDishStepsAsTheReferenceDoes()
    {
        for (const char* name : {"B3/S23", "B36/S23", "B2-a/S12", "B2/S34H", "B017/S01", "B2/S", "B/S"}) {
            SoupSearch search{parseRule(name).value(), name};
            SoupBoard board(search.rule);
            for (int number = 0; number < 4; ++number) {
                search.symmetry =
                    SoupSymmetry::named(std::array{"C1", "C1", "C2_4", "2x128"}[number]).value();
                board.load(search.symmetry.soup(search.seed, number));
                QVERIFY(board.advance(48));
                Reference reference(search.soup(number));
                reference.advance(48);
                Shape shape;
                board.copyTo(shape);
                QCOMPARE(shape, shapeOf(reference.cells(), {}).value());
            }
        }
    }

    void agreesWithTheCensusOfEachSoup()
    {
        for (const char* rule :
             {"B3/S23", "B38/S23", "B36/S125", "B3/S2-i34q", "B3678/S34678", "B0123478/S01234678"}) {
            const SoupSearch search{parseRule(rule).value(), "twin",
                                    rule == std::string("B3/S23") ? 300 : 40};
            verifyAgreesWithCensus(search);
        }
        for (const char* name : {"C2_1", "C4_4", "D2_x", "D4_+2", "D8_1", "D2_+1_gO1s1", "1x256"})
            verifyAgreesWithCensus({Rule(), "twin", 25, SoupSymmetry::named(name).value()});
    }

    void eachNameHasCatagoluesSymmetryAndSize()
    {
        // The size, and then which of these keep a soup: a mirror left to right, one top to bottom, a half
        // turn, the main diagonal, two quarter turns, and the other diagonal.
        const QMap<QString, QString> expected{
            {"C1", "16x16 -------"},          {"C2_1", "31x31 --+----"},
            {"C2_2", "32x31 --+----"},        {"C2_4", "32x32 --+----"},
            {"C4_1", "31x31 --+-++-"},        {"C4_4", "32x32 --+-++-"},
            {"D2_+1", "16x31 -+-----"},       {"D2_+2", "16x32 -+-----"},
            {"D2_x", "16x16 ---+---"},        {"D4_+1", "31x31 +++----"},
            {"D4_+2", "32x31 +++----"},       {"D4_+4", "32x32 +++----"},
            {"D4_x1", "31x31 --++--+"},       {"D4_x4", "32x32 --++--+"},
            {"D8_1", "31x31 +++++++"},        {"D8_4", "32x32 +++++++"},
            {"D2_+1_gO1s0", "16x33 -+-----"}, {"D2_+1_gO1s1", "17x33 -------"},
            {"D2_+1_gO1s2", "18x33 -------"}, {"8x32", "32x8 -------"},
            {"4x64", "64x4 -------"},         {"2x128", "128x2 -------"},
            {"1x256", "256x1 -+-----"}};
        QCOMPARE(SoupSymmetry::names().size(), expected.size());
        for (const QString& name : expected.keys()) {
            const SoupSearch search{.seed = "forms",
                                    .symmetry = SoupSymmetry::named(name.toStdString()).value()};
            Cells touched;
            BigInt population = 0;
            for (int number = 0; number < 40; ++number) {
                touched = together(touched, search.soup(number).cells());
                population += search.soup(number).population();
            }
            QVERIFY2(abs(population - 20 * touched.population()) < touched.population(), qPrintable(name));
            const Rect box = *touched.bounds();
            QString found = QString("%1x%2 ").arg(box.width.str().c_str(), box.height.str().c_str());
            const Cells soup = search.soup(7).cells();
            for (int orientation = 1; orientation < 8; ++orientation) {
                const Cells image = oriented(soup, orientation);
                const Rect place = *oriented(touched, orientation).bounds();
                found += image.translated(-place.left, -place.top) == soup ? '+' : '-';
            }
            QCOMPARE(name + ' ' + found, name + ' ' + expected[name]);
            if (name.contains("_g"))
                QVERIFY(oriented(soup.clipped({0, 0, 18, 17}), 2).translated(name.right(1).toInt(), 32) ==
                        soup.clipped({0, 16, 18, 17}));
        }
    }

    void aPufferGetsALabel()
    {
        SoupRunner runner{Rule()};
        const auto& outcome = runner.run(shapeOf(cellsIn("3obo$o$3b2o$b2obo$obobo!"), {}).value(), {});
        QCOMPARE(outcome.objects, std::vector<std::string_view>{"yl288_24_24_32"});
        QVERIFY(!outcome.settledBy);
        QCOMPARE(analysis::objectName(outcome.objects.front(), Rule()), "Block-laying switch engine");
    }

    void dependsOnTheSeedAlone()
    {
        const SoupSearch plan{.seed = "alone", .soups = 1001};
        const SoupSearch whole = searched(plan);
        QCOMPARE(whole.soupsDone(), 1001);
        QVERIFY(searched(plan, 4) == whole);
        QVERIFY(searched({.seed = "other", .soups = 1001}).tally != whole.tally);

        SoupSearch merged = searched(shardOf(plan, "2/3"));
        VERIFY_OK(merged.merge(searched(shardOf(plan, "0/3"), 2)));
        VERIFY_OK(merged.merge(searched(shardOf(plan, "1/3"))));
        QCOMPARE(merged.soupsDone(), 1001);
        QVERIFY(merged.tally == whole.tally);
    }

    void resumesFromAFile()
    {
        const SoupSearch plan{.seed = "wörd", .soups = 1500};
        SoupSearch search = plan;
        const std::stop_source source;
        VERIFY_FAILS(runSearch(search, 2, {source.get_token(), [&](double) { source.request_stop(); }}),
                     CommonError::Cancelled);
        QVERIFY(search.soupsDone() > 0 && search.soupsLeft() > 0);

        const QTemporaryDir folder;
        VERIFY_OK(writeSearchFile(search, folder.filePath("search.json")));
        const auto read = readSearchFile(folder.filePath("search.json"));
        VERIFY_OK(read);
        QVERIFY(*read == search);
        QVERIFY(searched(*read) == searched(plan));
    }

    void readsAndExtendsVersion1()
    {
        const auto read = readSearchFile(LIFECHAIN_SOURCE_DIR "/tests/core/analysis/samples/search-1.json");
        VERIFY_OK(read);
        SoupSearch search = *read;
        search.soups = 90;
        QVERIFY(searched(search) == searched(shardOf({.seed = "sample", .soups = 90}, "2/3")));
    }

    void readsAndExtendsVersion2()
    {
        auto read = readSearchFile(LIFECHAIN_SOURCE_DIR "/tests/core/analysis/samples/search-2.json");
        VERIFY_OK(read);
        read->soups = 30;
        QVERIFY(searched(*read) == searched({Rule(), "sample", 30, *SoupSymmetry::named("D4_x1")}));
    }

    void refusesDamagedFiles()
    {
        const QJsonObject sound =
            searchAsJson(searched({.seed = "1", .soups = 5, .symmetry = *SoupSymmetry::named("C2_4")}));
        const QTemporaryDir folder;
        const auto readWith = [&](const QString& key, const QJsonValue& value) {
            QJsonObject json = sound;
            json.insert(key, value);
            QFile file(folder.filePath("changed.json"));
            file.open(QIODevice::WriteOnly);
            file.write("\xef\xbb\xbf" + QJsonDocument(json).toJson());
            file.close();
            return readSearchFile(file.fileName());
        };
        VERIFY_OK(readWith("a later key", 1));
        VERIFY_FAILS(readWith("version", 3), SearchFileError::TooNew);
        VERIFY_FAILS(readWith("version", 1), SearchFileError::Damaged);
        VERIFY_FAILS(readWith("symmetry", "C3"), SearchFileError::Damaged);
        VERIFY_FAILS(readWith("format", "other"), SearchFileError::NotASearch);
        for (const QString& key : sound.keys())
            QVERIFY2(!readWith(key, QJsonValue::Undefined), qPrintable(key));
        VERIFY_FAILS(readWith("soups", 4), SearchFileError::Damaged);
        VERIFY_FAILS(readWith("soups_planned", 4), SearchFileError::Damaged);
        VERIFY_FAILS(readWith("shard_count", 0), SearchFileError::Damaged);
        QJsonObject objects = sound["objects"].toObject();
        objects["xs4_33"] = -1;
        VERIFY_FAILS(readWith("objects", objects), SearchFileError::Damaged);
    }

    void refusesToMergeWhatDoesNotBelong()
    {
        const SoupSearch first = shardOf({.seed = "a", .soups = 10}, "2/2");
        SoupSearch search = first;
        VERIFY_FAILS(search.merge(shardOf(first, "0/2")), AnalysisError::ShardTwice);
        VERIFY_FAILS(search.merge(shardOf(first, "1/3")), AnalysisError::OtherShardCount);
        VERIFY_FAILS(search.merge(shardOf({.seed = "b", .soups = 10}, "1/2")), AnalysisError::OtherSeed);
        VERIFY_FAILS(search.merge(shardOf({.seed = "a", .soups = 11}, "1/2")), AnalysisError::OtherSoupCount);
        VERIFY_FAILS(search.merge(shardOf({parseRule("B36/S23").value(), "a", 10}, "1/2")),
                     AnalysisError::OtherRule);
        VERIFY_FAILS(search.merge(shardOf({Rule(), "a", 10, *SoupSymmetry::named("D8_1")}, "1/2")),
                     AnalysisError::OtherSymmetry);
        QVERIFY(search == first);
        for (const char* shard : {"3/2", "1", "1/0", "-1/2", "a/b", "1/2/3", ""})
            VERIFY_FAILS(search.takeShard(shard), AnalysisError::BadShard);
    }

    void givesUpOnRulesThatItCannotSearch()
    {
        const auto outcome = [](const char* rule) {
            SoupSearch search{parseRule(rule).value(), "1", 1000};
            return runSearch(search, 1);
        };
        VERIFY_FAILS(outcome("B2/S"), AnalysisError::ExplosiveRule);
        VERIFY_FAILS(outcome("B3/S012345678"), AnalysisError::ExplosiveRule);
        VERIFY_FAILS(outcome("B3/S23:T32,32"), AnalysisError::SoupsNeedPlane);
        VERIFY_FAILS(outcome("B2/S/C3"), AnalysisError::NeedsTwoStates);
    }
};

LIFECHAIN_TEST(SoupSearchTest)
#include "SoupSearchTest.moc"
