#include "chain/devnet/Packages.h"

#include "chain/contracts/Embedded.h"
#include "core/platform/Folders.h"

#include <QCoreApplication>
#include <QDir>

namespace lifechain {

QString NpmPackage::userFolder() const
{
    return dataFolder() + '/' + name + '-' + version;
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

NpmPackage solcPackage()
{
    return {"solc", "solc", embedded::solcVersion, "index.js"};
}

} // namespace lifechain
