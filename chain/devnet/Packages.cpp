#include "chain/devnet/Packages.h"

#include "chain/contracts/Embedded.h"
#include "core/platform/Folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QSysInfo>

namespace lifechain {

QString NpmPackage::userFolder() const
{
    return dataFolder() + '/' + name.section('/', -1) + '-' + version;
}

QStringList NpmPackage::defaultFolders() const
{
    // An installed program must not run code that someone has since put in its old source folder.
    const QString build = QDir(embedded::buildFolder).canonicalPath();
    if (build.isEmpty() || !QCoreApplication::applicationFilePath().startsWith(build + '/'))
        return {userFolder()};
    return {embedded::contractsFolder, userFolder()};
}

std::optional<QString> NpmPackage::findIn(const QStringList& folders) const
{
    for (const QString& folder : folders) {
        if (const QFileInfo file(folder + "/node_modules/" + name + '/' + script); file.isFile())
            return file.absoluteFilePath();
    }
    return std::nullopt;
}

NpmPackage ganachePackage()
{
    return {"ganache", "Ganache", embedded::ganacheVersion, "dist/node/cli.js"};
}

NpmPackage anvilPackage()
{
    const QString processor = QSysInfo::buildCpuArchitecture().replace("x86_64", "amd64");
    return {"@foundry-rs/anvil", "Anvil", embedded::anvilVersion,
            QString("../anvil-%1-%2/bin/anvil").arg(QSysInfo::kernelType(), processor)};
}

NpmPackage solcPackage()
{
    return {"solc", "solc", embedded::solcVersion, "index.js"};
}

} // namespace lifechain
