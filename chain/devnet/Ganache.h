#pragma once

#include "chain/devnet/DevnetError.h"
#include "core/base/Result.h"

#include <QStringList>

namespace lifechain {

/// The version that `chain/contracts/package.json` pins.
QString pinnedGanacheVersion();

/// The per-user folder that `GanacheInstaller` fills.
QString userPackageFolder();
/// Folders that may hold `node_modules/ganache`: the source tree's, then the user's.
QStringList defaultPackageFolders();

struct GanacheProgram {
    QString node;
    QString script;
};

/// Fails with `NoNode`, or else with `NoGanache`. It only looks at files, so it is quick.
Result<GanacheProgram> findGanache(const QStringList& packageFolders = defaultPackageFolders());

} // namespace lifechain
