#include "core/rules/file/RuleTable.h"
#include "core/rules/file/RuleFileError.h"
#include "tests/core/rules/RuleFiles.h"

#include <QElapsedTimer>

#include <thread>

using namespace lifechain;
using namespace lifechain::test;

/// Tables and trees: what they mean, and how a broken or a huge one is refused.
class RuleTableTest : public QObject
{
    Q_OBJECT

    const std::string m_head = "@RULE T\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n";
    const std::string m_treeHead = "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n";

    /// Its variables overlap, come in any order, are often bound, and are sometimes the result.
    static std::string randomTable(const QString& neighbourhood, int neighbours, const QString& symmetry,
                                   int states, std::mt19937& random)
    {
        QString text = QString("@RULE Random\n@TABLE\nn_states:%1\nneighborhood:%2\nsymmetries:%3\n%4\n")
                           .arg(QString::number(states), neighbourhood, symmetry,
                                QString("0,").repeated(neighbours + 1) + '0');
        const QStringList names{"q", "a", "Z", "ab", "m"};
        const auto state = [&] { return QString::number(random() % states); };
        for (const QString& name : names)
            text += QString("var %1={%2,%3,%4}\n").arg(name, state(), state(), state());
        for (int cell = 0; cell <= neighbours; ++cell) {
            QStringList all;
            for (int each = 0; each < states; ++each)
                all << QString::number(each);
            text += QString("var any%1={%2}\n").arg(cell).arg(all.join(','));
        }
        for (int line = 0; line < 14; ++line) {
            QStringList entries;
            for (int cell = 0; cell <= neighbours; ++cell) {
                const bool isFree = static_cast<int>(random() % (neighbours + 1)) > 3;
                entries << (isFree              ? QString("any%1").arg(cell)
                            : random() % 3 == 0 ? state()
                                                : names[random() % 5]);
            }
            text += entries.join(',') + ',' +
                    (random() % 2 == 0 ? state() : entries[random() % entries.size()]) + '\n';
        }
        return text.toStdString();
    }

    static QString failureOf(const std::string& text) { return whyNot(readRuleText(text)); }

    static bool isRefusedAs(const std::string& text, ErrorCode code)
    {
        QElapsedTimer timer;
        timer.start();
        const auto file = readRuleText(text);
        qInfo("Refused in %lld ms", timer.elapsed());
        return !file && (file.error().cause() ? *file.error().cause() : file.error()).is(code);
    }

    /// Eight neighbours in any order, of which any two that are alike decide: it must remember them all.
    static std::string intricateTable()
    {
        std::string text = "@RULE T\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\nvar a={1";
        for (int state = 2; state < 256; ++state)
            text += ',' + std::to_string(state);
        return text + "}\nvar b={0,a}\nvar c=b\nvar d=b\nvar e=b\nvar f=b\nvar g=b\n0,a,a,b,c,d,e,f,g,a\n";
    }

    /// With more rows than can be scanned instead.
    static std::string hopelessTable()
    {
        std::string text = intricateTable();
        for (const char* centre : {"1", "2", "3", "4"})
            text += centre + std::string(",b,b,c,c,d,e,f,g,5\n");
        return text;
    }

private slots:
    void randomTablesStepAsInGolly_data()
    {
        QTest::addColumn<QString>("neighbourhood");
        QTest::addColumn<int>("neighbours");
        QTest::addColumn<QString>("symmetry");
        const auto add = [](const char* neighbourhood, int neighbours, const QString& symmetries) {
            for (const QString& symmetry : (symmetries + " none permute").split(' '))
                QTest::addRow("%s %s", neighbourhood, qPrintable(symmetry))
                    << neighbourhood << neighbours << symmetry;
        };
        add("Moore", 8, "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal");
        add("vonNeumann", 4, "rotate4 rotate4reflect reflect_horizontal");
        add("hexagonal", 6, "rotate2 rotate3 rotate6 rotate6reflect");
        add("oneDimensional", 2, "reflect");
    }

    void randomTablesStepAsInGolly()
    {
        QFETCH(QString, neighbourhood);
        QFETCH(int, neighbours);
        QFETCH(QString, symmetry);
        const QTemporaryDir folder;
        std::mt19937 random(qChecksum(QTest::currentDataTag()));
        for (const int states : {2, 3, 4, 5, 7}) {
            const std::string text = randomTable(neighbourhood, neighbours, symmetry, states, random);
            const Rule rule = withFileCarried(ruleOfText(text), false);
            const RuleFile& file = rule.as<FileRule>()->file();
            QCOMPARE(rule.tiling(), neighbours == 6 ? Tiling::Hexagonal : Tiling::Square);
            const auto draw = [&] { return static_cast<State>(random() % states); };
            for (int trial = 0; trial < 300; ++trial) {
                StateSquare cells{};
                std::ranges::generate(cells, draw);
                const auto match = file.table->match(cells);
                QVERIFY2(file.diagram.next(cells) == (match ? match->result : cells[squareCentre]),
                         text.c_str());
            }
            writtenFile(folder.filePath("Random.rule"), text);
            if (hasGolly())
                QVERIFY2(stepsAsInGolly(rule, StateField::random(48, 3, draw), 3, folder.path()),
                         text.c_str());
        }
        if (!hasGolly())
            QSKIP("Golly is not installed");
    }

    void aCrowdedTableDecidesEveryNeighbourhood()
    {
        constexpr int states = 6;
        std::mt19937 random(1);
        // Lines of wide variables make painting the table too slow, so that it is given up.
        for (const std::string symmetry : {"rotate4", "permute"}) {
            for (const unsigned variablesInTen : {1, 8}) {
                std::string text =
                    "@RULE T\n@TABLE\nn_states:6\nneighborhood:vonNeumann\nsymmetries:" + symmetry +
                    "\nvar a={1,2,3,4,5}\nvar b=a\nvar c={0,1,2,3,4}\nvar d=c\nvar e={0,a}\n";
                for (int line = 0; line < 200; ++line) {
                    for (const char variable : std::string_view("abcde"))
                        text +=
                            {random() % 10 < variablesInTen ? variable : "012345"[random() % states], ','};
                    text += {"012345"[random() % states], '\n'};
                }
                const RuleFilePtr file = readRuleText(text).value();
                for (int number = 0; number < states * states * states * states * states; ++number) {
                    StateSquare cells{};
                    for (int rest = number; const int place : {1, 3, 4, 5, 7})
                        cells[place] = std::exchange(rest, rest / states) % states;
                    const auto match = file->table->match(cells);
                    QCOMPARE(file->diagram.next(cells), match ? match->result : cells[squareCentre]);
                }
            }
        }
    }

    void everyRuleOfGollyStepsAsItDoesThere()
    {
        if (!hasGolly())
            QSKIP("Golly is not installed");
        const QFileInfoList files = QDir(gollyRules).entryInfoList({"*.rule"});
        QVERIFY(files.size() > 40);
        std::mt19937 random(1);
        for (const QFileInfo& path : files) {
            const auto file = readRuleAt(path.filePath());
            VERIFY_OK(file);
            const Rule rule{FileRule(*file)};
            const auto draw = [&] {
                return static_cast<State>(random() % 3 == 0 ? 0 : random() % rule.states());
            };
            QVERIFY2(stepsAsInGolly(rule, StateField::random(64, 2, draw), 2, gollyRules),
                     qPrintable(path.fileName()));
        }
    }

    void theDecidingLineIsNamed()
    {
        const auto file =
            readRuleText(m_head + "var a={1,2}\n\n  0,a,0,0,0,a # Falls.\n0,1,0,0,0,3\n").value();
        const auto line = file->decidingLine({0, 1});
        QCOMPARE(line->number, 8);
        QCOMPARE(line->text, "0,a,0,0,0,a # Falls.");
        QVERIFY(!file->decidingLine({0, 3}));
        QVERIFY(!readRuleText(m_treeHead + "1 0 0\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n").value()->decidingLine({}));
    }

    void spellingsOfOneTableAgree()
    {
        const Rule plain = ruleOfText(m_head + "1,2,0,0,0,3\n");
        for (const char* body : {"120003", "1 2 0 0 0 3", "1, 2,,0,0,0,3,1,1 more", "VAR a = 2\n1 a 0 0 0 3",
                                 "var a{1}\nvar a={2}\n1,a,0,0,0,3", "var 9={2}\n1,9,0,0,0,3;",
                                 "120003\n@TREE\nbroken\n@TABLE\nbroken", "120003\n@OTHER\nanything"})
            QVERIFY2(ruleOfText(m_head + body) == plain, body);
        const std::string text = m_head + "1,2,0,0,0,3\n";
        const std::string windows = QString::fromStdString(text).replace("\n", "\r\n").toStdString();
        const std::string indented =
            QString::fromStdString(text).replace("\n", " \n\u00a0\u00a0").toStdString();
        for (const std::string& pasted :
             {"\ufeff" + windows, indented, "Try this:\n[code]" + text + "[/code]\nBye",
              "```text\n" + text + "```\nBye", "Code: Select all\n\n" + text}) {
            QVERIFY2(isRuleText(pasted), pasted.c_str());
            QVERIFY2(ruleOfText(pasted) == plain, pasted.c_str());
        }
        QVERIFY(!isRuleText("x = 1, y = 1, rule = T\nA!\n" + text) && !isRuleText("#C @RULE T\no!"));
    }

    void bareTablesAndTreesAreRead()
    {
        const std::string tree = m_treeHead + "1 0 0\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n";
        for (const std::string& whole : {m_head + "120003\n", tree}) {
            const auto bare = readRuleFile("T", {"# Old.\n" + whole.substr(whole.find("\nn") + 1)});
            VERIFY_OK(bare);
            QVERIFY(Rule(FileRule(*bare)) == ruleOfText(whole));
            QVERIFY(ruleOfText((*bare)->toRuleText()) == ruleOfText(whole));
        }
    }

    void aBrokenRuleIsReportedAtItsLine()
    {
        const std::vector<std::pair<std::string, QString>> cases{
            {m_head + "1,2,0,0,3", "Line 6 has only 5 of the 6"},
            {m_head + "\n# Note\n1,4,0,0,0,3", "Line 8 has the state 4"},
            {m_head + "1,b,0,0,0,3", "Line 6 has “b”"},
            {m_head + "1,{1,2},0,0,0,3", "Line 6 has a set in braces"},
            {m_head + "var a={1,2}\n1,0,0,0,0,a", "Line 7 has the variable “a” as its result"},
            {m_head + "var a={}", "Line 6 declares a variable without"},
            {m_head + "symmetries:rotate8", "Line 6 names the symmetry “rotate8”"},
            {m_head + "100001\nneighborhood:Moore", "Line 7 changes neighborhood"},
            {"@RULE T\n@TABLE\nn_states:257", "Line 3 gives “257”"},
            {"@RULE T\n@TABLE\nn_states:2\nneighborhood:Margolus",
             "Line 4 names the neighbourhood “Margolus”"},
            {"@RULE T\n@TABLE\nn_states:2\nneighborhood:Moore\n0000000001",
             "symmetries is needed before line 5"},
            {m_treeHead + "1 0 2", "Line 6 has the state 2"},
            {m_treeHead + "1 0 1\n3 0 0", "Line 7 refers to node 0"},
            {m_treeHead + "1 0", "Line 6 reads “1 0”"},
            {m_treeHead + "1 0 1", "number 1, but num_nodes is 5"},
            {m_treeHead + "1 0 1\n1 0 1\n1 0 1\n1 0 1\n1 0 1", "line 10 without its root"},
            {"@RULE T\n@TREE\nnum_neighbors=6", "Line 3 gives “6”"},
            {"@RULE ../T\n@TREE", "cannot be a rule’s name"},
            {"n_states:2", "not a rule file"},
        };
        for (const auto& [text, words] : cases)
            QVERIFY2(failureOf(text).contains(words), qPrintable(words + ": " + failureOf(text)));
    }

    void aLargeTableIsCompiled()
    {
        std::string text = "@RULE T\n@TABLE\nn_states:20\nneighborhood:Moore\nsymmetries:rotate4reflect\n";
        std::mt19937 random(1);
        StateSquare last{};
        for (int line = 0; line < 20'000; ++line) {
            for (const int place : {4, 1, 2, 5, 8, 7, 6, 3, 0}) {
                last[place] = static_cast<State>(random() % 19);
                text += std::to_string(last[place]) + ',';
            }
            text += "19\n";
        }
        QCOMPARE(ruleOfText(text).as<FileRule>()->diagram().next(last), 19);
    }

    void aTableTooIntricateToCompileStillRuns()
    {
        std::string opposites =
            "@RULE T\n@TABLE\nn_states:48\nneighborhood:Moore\nsymmetries:rotate8\nvar a={1";
        for (int state = 2; state < 48; ++state)
            opposites += ',' + std::to_string(state);
        opposites += "}\nvar b={0,a}\nvar c=b\nvar d=b\nvar e=b\nvar f=b\nvar g=b\n0,a,b,c,d,a,e,f,g,a\n";
        std::mt19937 random(1);
        for (const std::string& text : {opposites + "a,0,1,b,c,d,e,f,g,0\n", intricateTable()}) {
            const Rule rule = ruleOfText(text);
            const RuleFile& file = rule.as<FileRule>()->file();
            QVERIFY(file.diagram.scanner);
            QVERIFY(rule == ruleOfText(text) && rule != ruleOfText(text + "1,0,0,0,0,0,0,0,0,2"));
            const auto draw = [&] {
                return static_cast<State>(random() % 3 == 0   ? 0
                                          : random() % 2 == 0 ? random() % 4
                                                              : random() % rule.states());
            };
            int changed = 0;
            for (int trial = 0; trial < 2000; ++trial) {
                StateSquare cells{};
                std::ranges::generate(cells, draw);
                const auto match = file.table->match(cells);
                changed += match ? 1 : 0;
                // The second answer is a remembered one.
                for (int time = 0; time < 2; ++time)
                    QCOMPARE(file.diagram.next(cells), match ? match->result : cells[squareCentre]);
            }
            QVERIFY(changed > 50);
        }
        if (!hasGolly())
            QSKIP("Golly is not installed");
        const QTemporaryDir folder;
        writtenFile(folder.filePath("T.rule"), opposites);
        const auto draw = [&] { return static_cast<State>(random() % 2 == 0 ? 0 : 44 + random() % 4); };
        QVERIFY(stepsAsInGolly(withFileCarried(ruleOfText(opposites), false), StateField::random(48, 3, draw),
                               3, folder.path()));
    }

    void whatIsPastALimitIsRefused()
    {
        QVERIFY(isRefusedAs(intricateTable() + "0,b,b,c,c,d,d,e,e,1", RuleFileError::TooManyRows));
        QVERIFY(isRefusedAs(hopelessTable(), RuleFileError::TooIntricate));
        QVERIFY(isRefusedAs(m_treeHead + std::string(limits::ruleFileBytes, '\n'), RuleFileError::TooLong));
        std::string variables = m_head;
        for (std::int64_t count = 0; count <= limits::tableVariables; ++count)
            variables += "var a={0,1}\n";
        QVERIFY(isRefusedAs(variables, RuleFileError::TooManyVariables));
    }

    void compilingCanBeStopped()
    {
        std::stop_source stopper;
        const std::jthread later([&stopper] {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            stopper.request_stop();
        });
        VERIFY_FAILS(readRuleText(hopelessTable(), stopper.get_token()), CommonError::Cancelled);
    }
};

LIFECHAIN_TEST(RuleTableTest)
#include "RuleTableTest.moc"
