#pragma once

#include <QStringList>

#include <optional>

namespace lifechain {

/// An npm package that Lifechain runs, at the version that `chain/contracts/package.json` pins.
struct NpmPackage {
    QString name;
    /// The name shown to the user.
    QString title;
    QString version;
    /// The file within the package that is run.
    QString script;

    /// The per-user folder that `PackageInstaller` fills.
    QString userFolder() const;
    /// Where to seek its `node_modules`: the source tree (not in an installed build), then `userFolder`.
    QStringList defaultFolders() const;
    /// The path of its script in the first of these that has it. It only looks at files, so it is quick.
    std::optional<QString> findIn(const QStringList& folders) const;
};

NpmPackage ganachePackage();
/// Its program is in a second package, which npm chooses to suit the computer.
NpmPackage anvilPackage();
NpmPackage solcPackage();

} // namespace lifechain
