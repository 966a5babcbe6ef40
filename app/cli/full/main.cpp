#include "app/cli/Commands.h"
#include "app/cli/framework/Application.h"
#include "app/cli/framework/CommandLine.h"
#include "chain/codec/Wei.h"

#include <QLocale>

int main(int argc, char** argv)
{
    using namespace lifechain::cli;
    const Application application(argv);
    lifechain::setAmountLocale(QLocale::system());

    const std::vector<Command> commands{
        runCommandWithExports(), identifyCommand(), censusCommand(), searchRulesCommand(), learnCommand(),
        predecessorCommand(),    watchCommand(),    scriptCommand(), devnetCommand(),      chainCommand(),
        walletCommand(),         arenaCommand(),    lensCommand(),
    };
    return runCommandLine(commands, argc, argv);
}
