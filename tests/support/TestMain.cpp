#include "tests/support/Test.h"

#include "app/text/Language.h"
#include "core/platform/Folders.h"

#include <QDir>
#include <QTemporaryDir>

#include <iostream>
#include <map>

namespace lifechain::test {
namespace {

constexpr int skippedStatus = 77;

struct Suite {
    std::map<std::string, std::function<std::unique_ptr<QObject>()>> classes;
    std::function<std::unique_ptr<QCoreApplication>(int&, char**)> makeApplication =
        [](int& argc, char** argv) { return std::make_unique<QCoreApplication>(argc, argv); };
    bool lackedOutsideData = false;
};

Suite& suite()
{
    static Suite instance;
    return instance;
}

/// No test may touch the developer's settings, keyring or display.
void isolate(const QTemporaryDir& home)
{
    setFolderRoots(home.filePath("data"), home.filePath("settings"), home.filePath("cache"));
    qputenv("XDG_STATE_HOME", home.filePath("state").toUtf8());
    if (!qEnvironmentVariableIsSet("LIFECHAIN_TEST_KEYRING")) {
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("no-bus").toUtf8());
        qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
}

} // namespace

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make)
{
    return suite().classes.emplace(name, std::move(make)).second;
}

bool useApplication(std::function<std::unique_ptr<QCoreApplication>(int&, char**)> make)
{
    suite().makeApplication = std::move(make);
    return true;
}

QString outsideData(const QString& relativePath)
{
    const QString folder = qEnvironmentVariable("LIFECHAIN_TEST_DATA");
    if (folder.isEmpty() || !QDir(folder).exists()) {
        suite().lackedOutsideData = true;
        return {};
    }
    return QDir(folder).absoluteFilePath(relativePath);
}

} // namespace lifechain::test

int main(int argc, char** argv)
{
    using namespace lifechain::test;
    const auto chosen = suite().classes.find(argc > 1 ? argv[1] : "");
    if (chosen == suite().classes.end()) {
        std::cerr << "Name one test class:\n";
        for (const auto& entry : suite().classes)
            std::cerr << "  " << entry.first << '\n';
        return 2;
    }

    const QTemporaryDir home;
    isolate(home);
    // CTest sets the time limit. Qt's own five minutes are too few under a sanitizer or an emulator.
    qputenv("QTEST_FUNCTION_TIMEOUT", "86400000");
    const auto application = suite().makeApplication(argc, argv);
    QCoreApplication::setApplicationName("lifechain");
    lifechain::useLanguage("en");
    QStringList arguments = QCoreApplication::arguments();
    arguments.removeAt(1);
    if (QTest::qExec(chosen->second().get(), arguments) != 0)
        return 1;
    return suite().lackedOutsideData ? skippedStatus : 0;
}
