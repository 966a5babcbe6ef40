#include "core/platform/PatternFile.h"
#include "core/formats/FormatError.h"
#include "tests/core/Patterns.h"
#include "tests/support/Pictures.h"
#include "tests/support/Test.h"

#include <QDir>
#include <QTemporaryDir>

#include <csignal>
#include <thread>

#include <sys/resource.h>
#include <sys/stat.h>

using namespace lifechain;
using namespace lifechain::test;

class PatternFileTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    const Pattern m_glider = patternOf("HighLife", picture(gliderPicture, {3, -4}), 9);

    QString path(const QString& name) const { return m_folder->filePath(name); }

private slots:
    void init() { m_folder.emplace(); }

    void aSavedPatternOpensAgain()
    {
        VERIFY_OK(writePatternFile({}, path("планер.RLE")));
        VERIFY_OK(writePatternFile(m_glider, path("планер.RLE")));
        QVERIFY(QFile::rename(path("планер.RLE"), path("any name.mc")));
        QVERIFY(readPatternFile(path("any name.mc")).value().pattern == m_glider);
    }

    void failuresNameTheFileAndTheCause()
    {
        VERIFY_FAILS(readPatternFile(path("absent.rle")), FileError::Missing);
        VERIFY_FAILS(readPatternFile({}), FileError::Missing);
        VERIFY_FAILS(readPatternFile(m_folder->path()), FileError::IsFolder);
        VERIFY_FAILS(writePatternFile(m_glider, m_folder->path()), FileError::IsFolder);
        VERIFY_FAILS(writePatternFile(m_glider, path("absent/a.rle")), FileError::NoFolder);
        VERIFY_FAILS(writePatternFile(m_glider, path("a.mcl")), WriteError::UnknownExtension);
        VERIFY_OK(checkPatternDestination(path("a.rle")));
        QVERIFY(QDir(m_folder->path()).isEmpty());

        QFile empty(path("empty.rle"));
        QVERIFY(empty.open(QIODevice::WriteOnly));
        QVERIFY(whyNot(readPatternFile(empty.fileName())).contains("empty.rle”. It is empty"));
        QVERIFY(empty.resize(limits::fileBytes + 1));
        QVERIFY(whyNot(readPatternFile(empty.fileName())).contains("limit of 1024 MiB"));
    }

    void anEndlessDeviceIsRefused() { VERIFY_FAILS(readPatternFile("/dev/zero"), FileError::NotRead); }

    void aPipeIsReadButNotWaitedForOrReplaced()
    {
        const QString pipe = path("pipe.rle");
        QCOMPARE(::mkfifo(QFile::encodeName(pipe), 0600), 0);
        VERIFY_FAILS(writePatternFile(m_glider, pipe), FileError::NotAFile);

        const std::stop_source source;
        int reports = 0;
        const auto giveUp = [&](double) {
            if (++reports == 3)
                source.request_stop();
        };
        VERIFY_FAILS(readPatternFile(pipe, {source.get_token(), giveUp}), CommonError::Cancelled);

        const Pattern large{{}, soup({0, 0, 500, 500}, 1)};
        const std::jthread writer([&] {
            QFile file(pipe);
            if (file.open(QIODevice::WriteOnly))
                file.write(rleOf(large).c_str());
        });
        QVERIFY(rleOf(readPatternFile(pipe).value().pattern) == rleOf(large));
    }

    void aFailedSaveLeavesTheOldFile()
    {
        const QString file = path("kept.rle");
        VERIFY_OK(writePatternFile(m_glider, file));
        VERIFY_FAILS(writePatternFile({{}, picture("o")}, file, {requestedStop()}), CommonError::Cancelled);
        VERIFY_FAILS(writePatternFile({{}, Cells().edited(std::array{CellEdit{{}, 2}})}, file),
                     FileError::NotSaved);

        // A disk that fills, both early in a large file and within the last buffer of a small one.
        for (const int side : {900, 60}) {
            rlimit usual{};
            QCOMPARE(::getrlimit(RLIMIT_FSIZE, &usual), 0);
            const rlimit tight{1000, usual.rlim_max};
            QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && ::setrlimit(RLIMIT_FSIZE, &tight) == 0);
            const auto saved = writePatternFile({{}, soup({0, 0, side, side}, 1)}, file);
            ::setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_FAILS(saved, FileError::CannotSave);
            QVERIFY2(whyNot(saved).contains("too large"), whyNot(saved));
        }
        QVERIFY(readPatternFile(file).value().pattern == m_glider);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"kept.rle"});
    }

    void aFileThatShrinksWhileItIsReadIsRefused()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("shrinking.cells");
        VERIFY_OK(replaceFile(path, QByteArray("O.O\n").repeated(5000)));
        const Monitor truncating{{}, [&path](double) { QFile::resize(path, 8); }};
        VERIFY_FAILS(readPatternFile(path, truncating), FileError::Changed);
    }
};

LIFECHAIN_TEST(PatternFileTest)
#include "PatternFileTest.moc"
