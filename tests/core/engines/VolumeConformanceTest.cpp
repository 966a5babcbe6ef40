#include "core/analysis/Identify.h"
#include "tests/core/Volumes.h"
#include "tests/support/Test.h"

#include <QFile>

using namespace lifechain;
using namespace lifechain::test;

class VolumeConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_OUTSIDE_DATA(); }

    void everyCase_data()
    {
        QTest::addColumn<QStringList>("row");
        QFile table(outsideData("nd-cases.tsv"));
        QVERIFY(table.open(QFile::ReadOnly));
        for (const QString& line : QString::fromUtf8(table.readAll()).split('\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith('#') && !line.startsWith("name\t"))
                QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
        }
    }

    void everyCase()
    {
        QFETCH(QStringList, row);
        const QString rule = row[2].startsWith('W') ? row[2] : row[1] + 'D' + row[2] + row[3].front();
        const auto loaded =
            readPattern(("#Life ND\n#R " + rule + '\n' + row[4].replace(';', '\n')).toStdString());
        VERIFY_OK(loaded);
        const auto runner = makeRunner(loaded->pattern);
        QStringList populations;
        while (populations.size() < row[5].toInt()) {
            VERIFY_OK((*runner)->advance(1));
            populations << (*runner)->population().str().c_str();
        }
        QCOMPARE(populations.join(','), row[9]);
        QCOMPARE(populations.last(), row[6]);
        if (row[7] == "-")
            return;
        const auto identity = analysis::identify(loaded->pattern);
        QCOMPARE(identity->period.value_or(0), BigInt(row[7].toInt()));
        QStringList moves;
        for (const std::int64_t cells : identity->displacement)
            moves << QString::number(cells);
        QCOMPARE(moves.join(','), row[8]);
    }
};

LIFECHAIN_TEST(VolumeConformanceTest)
#include "VolumeConformanceTest.moc"
