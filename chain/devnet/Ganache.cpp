#include "chain/devnet/Ganache.h"

#include "chain/contracts/Embedded.h"
#include "chain/wallet/Record.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace lifechain {

QString pinnedGanacheVersion()
{
    return embedded::ganacheVersion;
}

QString userPackageFolder()
{
    return dataFolder() + "/ganache-" + pinnedGanacheVersion();
}

QStringList defaultPackageFolders()
{
    return {embedded::contractsFolder, userPackageFolder()};
}

Result<GanacheProgram> findGanache(const QStringList& packageFolders)
{
    const QString node = QStandardPaths::findExecutable("node");
    if (node.isEmpty())
        return fail(DevnetError::NoNode);
    for (const QString& folder : packageFolders) {
        if (const QFileInfo script(folder + "/node_modules/ganache/dist/node/cli.js"); script.isFile())
            return GanacheProgram{node, script.absoluteFilePath()};
    }
    return fail(DevnetError::NoGanache);
}

} // namespace lifechain
