#include "app/cli/Commands.h"
#include "app/cli/framework/CommandLine.h"
#include "app/text/Language.h"
#include "chain/codec/Wei.h"
#include "core/platform/Folders.h"
#include "core/platform/System.h"

#include <QLocale>

int main(int argc, char** argv)
{
    using namespace lifechain::cli;
    lifechain::prepareProcess();
    // Hide the arguments from Qt, so that it consumes none of them.
    int qtArgc = 1;
    const QCoreApplication application(qtArgc, argv);
    QCoreApplication::setApplicationName("lifechain");
    QCoreApplication::setApplicationVersion(LIFECHAIN_VERSION);
    lifechain::closeFoldersToOthers();
    lifechain::useLanguage("en");
    lifechain::setAmountLocale(QLocale::system());

    const std::vector<Command> commands{
        runCommand(),   identifyCommand(), censusCommand(), learnCommand(),  predecessorCommand(),
        watchCommand(), devnetCommand(),   chainCommand(),  walletCommand(), arenaCommand(),
    };
    return runCommandLine(commands, argc, argv);
}
