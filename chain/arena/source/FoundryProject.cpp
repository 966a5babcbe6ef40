#include "chain/arena/source/FoundryProject.h"

#include "chain/arena/Strategies.h"
#include "chain/contracts/arena/Embedded.h"
#include "core/platform/Folders.h"
#include "core/platform/PatternFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lifechain {
namespace {

constexpr auto foundrySettings = R"toml([profile.default]
# Lifechain compiles with these, and its Ganache devnet runs nothing later than Shanghai.
evm_version = "%1"
via_ir = %2
optimizer = %3
optimizer_runs = %4
bytecode_hash = "%5"
remappings = ["lifechain/=lib/lifechain/"]
)toml";

constexpr auto foundryTest = R"sol(// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

import {Game, Rules} from "lifechain/ChallengeTypes.sol";
import {Dilemma} from "lifechain/Dilemma.sol";
import {Cooperator} from "lifechain/strategies/Cooperator.sol";
import {Defector} from "lifechain/strategies/Defector.sol";

import {Forgiver} from "../src/Forgiver.sol";

/// Plays whole matches with the arena's own referee, under the default rules.
contract ForgiverTest is Dilemma {
    function testKeepsThePeace() public {
        Tally[2] memory tallies = playAgainst(address(new Cooperator(1, "Cooperator")));
        require(tallies[0].faults == 0, "It has faults");
        require(tallies[0].score == 600, "It broke the peace");
    }

    function testForgivesEveryTenthTurn() public {
        Tally[2] memory tallies = playAgainst(address(new Defector(1, "Defector")));
        require(tallies[0].score == 180, "It forgave more or less often");
    }

    function playAgainst(address opponent) private returns (Tally[2] memory) {
        Rules memory rules;
        (rules.game, rules.turns, rules.gasPerMove, rules.savesGas) = (Game.Dilemma, 200, 40_000, true);
        (rules.reward, rules.sucker, rules.temptation, rules.punishment) = (3, 0, 5, 1);
        address own = address(new Forgiver(1, "Forgiver"));
        return _playMatch(rules, own, opponent, 0, new uint256[](_recordLength(rules.turns)));
    }

    function _observe(uint256[] memory, uint256, uint256, uint256, uint256, bool) internal pure override {}
}
)sol";

constexpr auto foundryReadMe = R"md(# A strategy for the Lifechain arena

`src/Forgiver.sol` is the strategy, and `lib/lifechain` holds the arena's interfaces, referees and built-in strategies.

```sh
forge test
lifechain-cli arena spar src/Forgiver.sol
lifechain-cli arena deploy-bot out/Forgiver.sol/Forgiver.json
```
)md";

QMap<QString, QString> foundryFiles()
{
    const QJsonDocument solc = QJsonDocument::fromJson(embedded::solcSettings);
    QString settings = foundrySettings;
    for (const QJsonValue& value : {solc["evmVersion"], solc["viaIR"], solc["optimizer"]["enabled"],
                                    solc["optimizer"]["runs"], solc["metadata"]["bytecodeHash"]})
        settings = settings.arg(value.toVariant().toString());
    QMap<QString, QString> files{
        {".gitignore", "cache/\nout/\n"},
        {"README.md", foundryReadMe},
        {"foundry.toml", settings},
        {"src/Forgiver.sol",
         "// SPDX-License-Identifier: MIT\n" + exampleStrategy().replace("\"Bot.sol", "\"lifechain/Bot.sol")},
        {"test/Forgiver.t.sol", foundryTest},
    };
    QMap<QString, QString> library = importableSources();
    // Whichever solc Foundry has will do, if it knows Shanghai.
    const QRegularExpression pinned("pragma solidity [0-9.]+;");
    for (auto file = library.begin(); file != library.end(); ++file)
        files["lib/lifechain/" + file.key()] = file->replace(pinned, "pragma solidity ^0.8.20;");
    return files;
}

} // namespace

Result<QStringList> writeFoundryProject(const QString& folder)
{
    const QDir root(folder);
    const QMap<QString, QString> files = foundryFiles();
    for (const QString& name : files.keys()) {
        if (const QFileInfo file(root, name); file.exists() || file.isSymLink())
            return fail(CompilerError::FolderNotEmpty, field::Path{file.filePath()});
    }
    for (auto file = files.begin(); file != files.end(); ++file) {
        const QFileInfo path(root, file.key());
        if (!QDir().mkpath(path.path()))
            return fail(FileError::CannotSave, field::Path{path.filePath()},
                        field::Reason{whyUnwritable(path.path())});
        LIFECHAIN_CHECK(replaceFile(path.filePath(), file->toUtf8()));
    }
    return files.keys();
}

} // namespace lifechain
