#include "app/common/PatternFile.h"
#include "core/engines/Engine.h"
#include "core/formats/FormatError.h"
#include "tests/core/Patterns.h"
#include "tests/support/Pictures.h"
#include "tests/support/Test.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace lifechain;
using namespace lifechain::test;

/// Files from outside the project. RLE under a B/S rule, on the plane or a plain torus, must give the
/// table's answers. Every other file must be refused, and for the right reason.
class PatternConformanceTest : public QObject
{
    Q_OBJECT

    static QList<QStringList> rowsOf(const QString& table)
    {
        QFile file(outsideData(table));
        QList<QStringList> rows;
        if (file.open(QIODevice::ReadOnly)) {
            for (const QString& line : QString(file.readAll()).split('\n', Qt::SkipEmptyParts).mid(1))
                rows << line.split('\t');
        }
        return rows;
    }

    static bool isRun(const QString& rule)
    {
        static const QRegularExpression form(R"(^[BS]?\d*/[BS]?\d*(:T\d+,\d+)?$)");
        return form.match(rule.toUpper()).hasMatch();
    }

    static bool isRefusedAs(const Result<LoadedPattern>& loaded, FormatError code)
    {
        return !loaded && loaded.error().cause() && loaded.error().cause()->is(code);
    }

    static QString populationAfter(const Pattern& pattern, int generations)
    {
        const auto engine = makeEngine(pattern).value();
        const auto done = engine->advance(generations);
        return done ? QString::fromStdString(engine->population().str()) : errorText(done.error());
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_OUTSIDE_DATA(); }

    void awkwardFiles_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList& row : rowsOf("pattern-cases/cases.tsv"))
            QTest::newRow(qPrintable(row[0])) << row;
    }

    void awkwardFiles()
    {
        QFETCH(QStringList, row);
        const auto loaded = readPatternFile(outsideData("pattern-cases/" + row[0]));
        const QString& kind = row[1];
        if (kind.contains(QRegularExpression("^(Life 1.0|plaintext|MCell|gzip|apgcode|macrocell)"))) {
            QVERIFY2(isRefusedAs(loaded, FormatError::OtherFormat), whyNot(loaded));
        } else if (row[2] == "ERROR") {
            VERIFY_FAILS(loaded, FileError::NotRead);
        } else if (!isRun(row[2]) || kind.startsWith("LifeHistory")) {
            QVERIFY2(isRefusedAs(loaded, FormatError::BadRule), whyNot(loaded));
        } else {
            VERIFY_OK(loaded);
            const Pattern& pattern = loaded->pattern;
            QCOMPARE(QString::fromStdString(pattern.rule.toString()), row[2]);
            QCOMPARE(listed(pattern.rule.grid().area() ? pattern.cells : inCorner(pattern.cells)), row[5]);
            QCOMPARE(populationAfter(pattern, 0), row[3]);
            QCOMPARE(populationAfter(pattern, 20), row[4]);
        }
    }

    void lifeWiki()
    {
        const QTemporaryDir folder;
        QCOMPARE(QProcess::execute("tar", {"xzf", outsideData("lifewiki-2019.tar.gz"), "-C", folder.path()}),
                 0);
        const QList<QStringList> rows = rowsOf("lifewiki-2019.tsv");
        QVERIFY(rows.size() > 2000);
        QStringList wrong;
        for (const QStringList& row : rows) {
            const auto loaded = readPatternFile(folder.filePath("lifewiki-2019/" + row[0]));
            const bool right = isRun(row[1]) ? loaded && populationAfter(loaded->pattern, 0) == row[2] &&
                                                   populationAfter(loaded->pattern, 100) == row[3]
                                             : isRefusedAs(loaded, FormatError::BadRule);
            if (!right)
                wrong << row[0] + ' ' + whyNot(loaded);
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }
};

LIFECHAIN_TEST(PatternConformanceTest)
#include "PatternConformanceTest.moc"
