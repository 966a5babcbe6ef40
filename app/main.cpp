#include "app/text/Language.h"
#include "app/window/MainWindow.h"
#include "chain/wallet/Keychain.h"
#include "core/platform/Folders.h"
#include "core/platform/System.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    lifechain::prepareProcess();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("lifechain");
    QApplication::setApplicationDisplayName("Lifechain");
    QApplication::setDesktopFileName("lifechain");
    QApplication::setApplicationVersion(LIFECHAIN_VERSION);
    lifechain::closeFoldersToOthers();
    // For --help. The model goes on to read the setting.
    lifechain::useLanguage({});

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Conway's Game of Life, on your desk and on Ethereum."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::translate("main", "Patterns to open, paused, or lifechain:// links."),
        "[FILE...]");
    parser.process(application);

    lifechain::Keychain keychain;
    lifechain::AppModel model(keychain);
    lifechain::MainWindow window(model, parser.positionalArguments());
    window.show();
    return QApplication::exec();
}
