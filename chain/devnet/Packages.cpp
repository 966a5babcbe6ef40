#include "chain/devnet/Packages.h"

#include "chain/contracts/Embedded.h"
#include "chain/wallet/Record.h"

#include <QCoreApplication>
#include <QDir>

namespace lifechain {

QString NpmPackage::userFolder() const
{
    return dataFolder() + '/' + name + '-' + version;
}

QStringList NpmPackage::defaultFolders() const
{
    // Where a package was built, somebody else may since have put code of their own.
    const uint owner = QFileInfo(embedded::contractsFolder).ownerId();
    if (owner != QFileInfo(QCoreApplication::applicationFilePath()).ownerId() &&
        owner != QFileInfo(QDir::homePath()).ownerId())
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
