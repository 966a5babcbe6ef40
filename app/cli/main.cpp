// The `lifechain-cli` that users start. The libraries for chains, keys and pictures take several times as
// long to load as a small run does, so this program links none of them. It runs a well-formed pattern
// command itself. For anything else, help and usage errors included, it becomes the full program, whose
// `main` is in `full/`.
#include "app/cli/Commands.h"
#include "app/cli/framework/Application.h"
#include "app/cli/framework/CommandLine.h"
#include "app/render/ExportKind.h"
#include "core/platform/System.h"
#include "core/platform/memory/HugePages.h"

#include <map>

int main(int argc, char** argv)
{
    using namespace lifechain;
    using namespace lifechain::cli;
    const std::map<std::string_view, Command (*)()> patternCommands{
        {"run", runCommand},     {"identify", identifyCommand},       {"census", censusCommand},
        {"learn", learnCommand}, {"predecessor", predecessorCommand}, {"search-rules", searchRulesCommand},
    };
    if (const auto chosen = patternCommands.find(argc > 1 ? argv[1] : ""); chosen != patternCommands.end()) {
        putHeapInHugePages();
        const Application application(argv);
        const auto needsNoPicture = [](const Arguments& given) { return !exportKindOf(given.text("-o")); };
        if (const auto status = tryCommandLine(chosen->second(), argc, argv, needsNoPicture))
            return *status;
    }

    const auto program = programFolder() / LIFECHAIN_FULL_CLI;
    const std::error_code failure = replaceProcess(program, argv);
    Console(false, {}).fail(
        QCoreApplication::translate("main", "Cannot start “%1”, which is part of Lifechain: %2.")
            .arg(program.lexically_normal().c_str(), failure.message().c_str()));
    return 1;
}
