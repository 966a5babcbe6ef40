#include "chain/storage/Database.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>
#include <QThread>

using namespace lifechain;

class DatabaseTest : public QObject
{
    Q_OBJECT

private slots:
    void aWriterWaitsForAnotherUnlessInterrupted_data()
    {
        QTest::addColumn<bool>("interrupts");
        QTest::newRow("waits") << false;
        QTest::newRow("interrupted") << true;
    }

    void aWriterWaitsForAnotherUnlessInterrupted()
    {
        QFETCH(const bool, interrupts);
        static constexpr std::array statements{"CREATE TABLE notes (text)"};
        const Database::Schema schema{1, statements};
        const QTemporaryDir folder;
        const QString path = folder.filePath("notes");
        Database first(path, schema);
        first.run("INSERT INTO notes VALUES (?)", {"first"});

        Result<> outcome;
        const std::unique_ptr<QThread> thread(QThread::create([&] {
            Database second(path, schema);
            second.run("INSERT INTO notes VALUES (?)", {"second"});
            outcome = second.commit();
        }));
        thread->start();
        if (interrupts)
            thread->requestInterruption();
        const bool endedAlone = thread->wait(interrupts ? 60'000 : 300);
        const Result<> committed = first.commit();
        thread->wait();

        VERIFY_OK(committed);
        QCOMPARE(endedAlone, interrupts);
        QCOMPARE(!outcome && outcome.error().is(CommonError::Cancelled), interrupts);
        QCOMPARE(Database(path, schema).value("SELECT count(*) FROM notes").toInt(), interrupts ? 1 : 2);
    }
};

LIFECHAIN_TEST(DatabaseTest)
#include "DatabaseTest.moc"
