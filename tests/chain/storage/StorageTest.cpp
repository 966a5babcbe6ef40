#include "chain/storage/Record.h"
#include "chain/wallet/Keystore.h"
#include "core/platform/Folders.h"
#include "core/platform/PatternFile.h"
#include "tests/support/ChainHelpers.h"

#include <QDir>

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace lifechain;
using namespace lifechain::test;

namespace {

/// Stands in for the disk when a folder is synced. Gives an `errno`, or 0.
thread_local std::function<int(const QString& folder)> onFolderSync;

} // namespace

/// Takes the place of the C library's throughout this program.
extern "C" int fsync(int fd)
{
    if (const QFileInfo synced(QString("/proc/self/fd/%1").arg(fd)); onFolderSync && synced.isDir()) {
        errno = onFolderSync(synced.symLinkTarget());
        return errno == 0 ? 0 : -1;
    }
    return static_cast<int>(::syscall(SYS_fsync, fd));
}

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
    void cleanup() { onFolderSync = {}; }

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

    void aWriteWaitsForItsFolder()
    {
        const QTemporaryDir folder;
        QStringList durable;
        onFolderSync = [&durable](const QString& synced) {
            durable = QDir(synced).entryList(QDir::Files);
            return 0;
        };
        QVERIFY(writeRecord(folder.filePath("a"), 1, {}));
        QCOMPARE(durable, QStringList{"a"});
        VERIFY_OK(replaceFile(folder.filePath("b"), "-"));
        QCOMPARE(durable, (QStringList{"a", "b"}));
        VERIFY_OK(writeKeystore(folder.filePath("c"), SecretKey::generate(), secret("-")));
        QCOMPARE(durable, (QStringList{"a", "b", "c"}));

        onFolderSync = [](const QString&) { return EIO; };
        QVERIFY(!writeRecord(folder.filePath("a"), 1, {}));
        VERIFY_SAYS(replaceFile(folder.filePath("b"), "-"), "Input/output error");
    }
};

LIFECHAIN_TEST(StorageTest)
#include "StorageTest.moc"
