#include "chain/storage/Record.h"
#include "tests/support/ChainHelpers.h"

#include <QDir>

#include <sys/stat.h>

using namespace lifechain;
using namespace lifechain::test;

/// Lifechain's own folders, and the files that it writes.
class StorageTest : public QObject
{
    Q_OBJECT

    static QString modeOf(const QString& path)
    {
        struct stat status = {};
        return ::stat(qPrintable(path), &status) == 0 ? QString::number(status.st_mode & 0777, 8) : "absent";
    }

private slots:
    void initTestCase() { ::umask(022); }

    void newFoldersArePrivate()
    {
        for (const QString& folder : {dataFolder(), settingsFolder(), cacheFolder()})
            QCOMPARE(modeOf(folder), "700");
    }

    void anOpenFolderIsClosed()
    {
        const QString folder = dataFolder();
        const QTemporaryDir elsewhere;
        QVERIFY(QFile::link(saved(elsewhere.filePath("shared"), "-"), folder + "/link"));
        QVERIFY(QDir(folder).mkdir("devnet") && ::chmod(qPrintable(folder), 0755) == 0);
        QCOMPARE(modeOf(saved(folder + "/journal.sqlite", "-")), "644");

        QCOMPARE(modeOf(dataFolder()), "700");
        QCOMPARE(modeOf(folder + "/journal.sqlite"), "600");
        QCOMPARE(modeOf(folder + "/devnet"), "700");
        QCOMPARE(modeOf(elsewhere.filePath("shared")), "644");
    }
};

LIFECHAIN_TEST(StorageTest)
#include "StorageTest.moc"
