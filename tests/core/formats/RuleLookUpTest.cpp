#include "core/formats/Snapshot.h"
#include "core/rules/file/RuleFileError.h"
#include "core/session/TypedRule.h"
#include "tests/core/formats/Reading.h"
#include "tests/core/rules/RuleFiles.h"

using namespace lifechain;
using namespace lifechain::test;

/// How a pattern finds its rule file, and keeps it.
class RuleLookUpTest : public QObject
{
    Q_OBJECT

    static std::string lone(const std::string& rule) { return "x = 1, y = 1, rule = " + rule + "\nA!\n"; }

    static Pattern throughSnapshot(const Pattern& pattern)
    {
        std::stringstream stream;
        return writeSnapshot(pattern, stream) ? readSnapshot(stream).value() : Pattern();
    }

private slots:
    void cleanup() { QDir(userRulesFolder()).removeRecursively(); }

    void placesAreSearchedInOrder()
    {
        const QTemporaryDir home;
        const QByteArray realHome = qgetenv("HOME");
        qputenv("HOME", home.path().toUtf8());
        const RuleFinder finder = standardRuleFinder({home.filePath("first"), home.filePath("second")});
        qputenv("HOME", realHome);
        const QString pattern = writtenFile(home.filePath("patterns/p.rle"), lone("WireWorld"));
        const auto found = [&] { return readPatternFile(pattern, {}, {}, finder)->pattern.rule(); };
        QCOMPARE(found().states(), 4);
        for (const QString& path :
             {home.filePath(".golly/Rules/WireWorld.rule"), userRulesFolder() + "/WireWorld.table",
              home.filePath("patterns/WireWorld.rule"), home.filePath("second/WireWorld.rule"),
              home.filePath("first/WireWorld.rule")}) {
            const std::string text = smallRule("WireWorld");
            writtenFile(path, path.endsWith(".table") ? text.substr(text.find("n_states")) : text);
            QCOMPARE(found().as<FileRule>()->file().source.path, path.toStdString());
        }
        writtenFile(pattern, lone("WireWorld") + smallRule("WireWorld", 0));
        QCOMPARE(nextOfLoneCell(found()), 0);
    }

    void notationComesFirstAndNicknamesYield()
    {
        const QTemporaryDir folder;
        for (const std::string name :
             {"Life", "B3_S23", "LifeHistory", "Maze", "B3S23-marked", "2x2", "Mapper"})
            writtenFile(folder.filePath(QString::fromStdString(name + ".rule")), smallRule(name));
        const RuleFinder finder = standardRuleFinder({folder.path()});
        for (const char* name : {"Life", "B3/S23", "LifeHistory", "BriansBrain", "StarWars"})
            QVERIFY2(parseRule(name, finder).value() == parseRule(name).value(), name);
        for (const char* name : {"Maze", "B3S23-marked:T8,8", "2x2", "Mapper"})
            QVERIFY2(parseRule(name, finder)->toString() == name, name);
        VERIFY_FAILS(parseRule("Mapper:Q", finder), RuleError::BadGrid);
    }

    void aNameStaysInsideItsFolder()
    {
        const QTemporaryDir folder;
        const QString outside = writtenFile(folder.filePath("Out.rule"), smallRule("Out")).chopped(5);
        writtenFile(folder.filePath("in/sub/Out.rule"), smallRule("Out"));
        const RuleFinder finder = standardRuleFinder({folder.filePath("in")});
        for (const QString& name : QStringList{"../Out", "sub/../../Out", "..\\Out", "sub/Out", outside})
            QVERIFY2(!parseRule(name.toStdString(), finder), qPrintable(name));
        const QString installed = installRule(*readRuleText(smallRule("a/../../b")).value()).value();
        QCOMPARE(installed, userRulesFolder() + "/a_.._.._b.rule");
    }

    void aBrokenFileIsNamedAndNotPassedOver()
    {
        const QTemporaryDir folder;
        const QString path = writtenFile(folder.filePath("WireWorld.rule"), smallRule("WireWorld", 7));
        const QString words =
            whyNot(readPatternFile(writtenFile(folder.filePath("p.rle"), lone("WireWorld"))));
        QVERIFY2(words.contains(path) && words.contains("Line 6 has the state 7"), qPrintable(words));
        QVERIFY(whyNot(readPattern(lone("T") + smallRule("T", 7))).contains("Line 8 has the state 7"));
    }

    void aNameThatAHeaderWouldCutIsNoRule()
    {
        QVERIFY(readPattern("xq4_153/Nowhere", {}, {}, standardRuleFinder()));
        QVERIFY(!readPattern("xq4_153/Nowhere;", {}, {}, standardRuleFinder()));
    }

    void aPatternOpensWithoutItsRule()
    {
        for (const std::string name : {"Nowhere", "Nowhere:T30,20", "B3S23-marked", "3n+1"}) {
            const auto loaded =
                readPattern("x = 2, y = 1, rule = " + name + "\nAyO!", {}, {}, standardRuleFinder());
            VERIFY_OK(loaded);
            QVERIFY(loaded->pattern.rule().as<MissingRule>() &&
                    loaded->pattern.cells().highestState() == 255);
            const QString words = errorText(loaded->warnings.at(0));
            QVERIFY(words.contains(".rule”") && words.contains(userRulesFolder()));
            QVERIFY(!reportsDroppedContent(loaded->warnings[0]));
            for (const char* extension : {".rle", ".mc"})
                QVERIFY(readPattern(written(loaded->pattern, extension))->pattern == loaded->pattern);
        }
        QVERIFY(!QFileInfo::exists(userRulesFolder()));
        for (const std::string malformed :
             {"B39/S23", "B3S2x", "B3/S23/foo", "23/3/", "W111", "MAPabcdefgh", "Nowhere:Q"})
            VERIFY_FAILS(readPattern(lone(malformed)), FormatError::BadRule);
    }

    void aCarriedRuleIsCarriedOn()
    {
        const auto loaded = readPattern(lone("T") + "A remark.\n\n" + smallRule("T") + "@NAMES\n1 one\n");
        VERIFY_OK(loaded);
        const Pattern& pattern = loaded->pattern;
        QVERIFY(loaded->warnings.empty() &&
                pattern.metadata.comments == std::vector<std::string>{"A remark."});
        const std::string rle = written(pattern, ".rle");
        QVERIFY2(rle.ends_with("A!\n\n" + smallRule("T") + "@NAMES\n1 one\n"), rle.c_str());
        QCOMPARE(written(readPattern(rle)->pattern, ".rle"), rle);
        QVERIFY(formatOf(".rle").losses(pattern).empty());
        QVERIFY(formatOf(".mc").losses(pattern).at(0).is(RuleFileError::NotCarried));

        const Rule bounded = std::get<Rule>(onTypedGrid("T8,8", pattern.rule()).value());
        QVERIFY(bounded == pattern.rule().on(Grid::torus(8, 8)) && carriedFileOf(bounded));
        QVERIFY(std::get<Rule>(typedRule("T:T8,8", pattern.rule()).value()) == bounded);
        QVERIFY(parseRule("T:T8,8", loaded->rules) == bounded);
    }

    void anUnusedRuleIsALoss()
    {
        const auto unused = readPattern(lone("Life") + smallRule("T"));
        QVERIFY(unused->warnings.at(0).is(RuleFileError::Unused) &&
                reportsDroppedContent(unused->warnings[0]));
        const auto replaced = readPattern(lone("T") + smallRule("T"), {}, Rule());
        QVERIFY(replaced->warnings.empty() && replaced->unkept.at(0).is(RuleFileError::Unused));
    }

    void gollyOpensWhatIsWritten()
    {
        if (!hasGolly())
            QSKIP("Golly is not installed");
        for (const char* name : {"Banks-I", "WireWorld", "HPP"}) {
            const Rule rule = withFileCarried(parseRule(name).value());
            const Pattern pattern(rule, soupOfStates({-40, -9, 70, 50}, rule.states(), 1));
            QVERIFY(written(pattern, ".rle").find("@TABLE") != std::string::npos);
            for (const char* file : {"in.rle", "in.mc"})
                QVERIFY2(runInGolly(pattern, 0, gollyRules, "RuleLoader", file) == pattern.cells(), name);
        }
    }

    void aSnapshotKeepsEveryKindOfRule()
    {
        const QTemporaryDir folder;
        const QString path = writtenFile(folder.filePath("Gone.rule"), smallRule("Gone") + "@NAMES\n1 one\n");
        const RuleFinder finder = standardRuleFinder({folder.path()});
        const Rule gone = parseRule("Gone:K8*,8", finder).value();
        QVERIFY(QFile::remove(path));
        for (const Rule& rule : {gone, ruleOfText(smallRule("WireWorld")), parseRule("Hutton32:T9,9").value(),
                                 parseRule("HPP").value(), parseRule("B36/S23Super:T9,9").value(),
                                 Rule(finder.missing("WireWorld"), Grid::torus(9, 9))}) {
            const Pattern pattern(rule, soupOfStates({-3, -3, 6, 6}, rule.states(), 1));
            const Pattern back = throughSnapshot(pattern);
            QVERIFY2(back == pattern, rule.toString().c_str());
            QCOMPARE(carriedFileOf(back.rule()) != nullptr, carriedFileOf(rule) != nullptr);
        }
        const RuleSource source = throughSnapshot({gone}).rule().as<FileRule>()->file().source;
        QVERIFY(source.path == path.toStdString() && source.text.ends_with("1 one\n"));
        QCOMPARE(throughSnapshot({Rule(finder.missing("X"))}).rule().as<MissingRule>()->folder,
                 userRulesFolder().toStdString());
    }

    void installingNeverReplacesUnasked()
    {
        const RuleFilePtr first = readRuleText(smallRule("Mine", 2)).value();
        const RuleFilePtr second = readRuleText(smallRule("Mine", 0)).value();
        const auto installed = [] { return nextOfLoneCell(parseRule("Mine", standardRuleFinder()).value()); };
        QVERIFY(!parseRule("Mine", standardRuleFinder()));
        VERIFY_OK(installRule(*first));
        VERIFY_OK(installRule(*first));
        VERIFY_FAILS(installRule(*second), RuleFileError::AlreadyInstalled);
        QCOMPARE(installed(), 2);
        VERIFY_OK(installRule(*second, IfDifferent::Replace));
        QCOMPARE(installed(), 0);
    }
};

LIFECHAIN_TEST(RuleLookUpTest)
#include "RuleLookUpTest.moc"
