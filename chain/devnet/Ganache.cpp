#include "chain/devnet/Ganache.h"

#include <QStandardPaths>

namespace lifechain {

Result<GanacheProgram> findGanache(const QStringList& packageFolders)
{
    const QString node = QStandardPaths::findExecutable("node");
    if (node.isEmpty())
        return fail(DevnetError::NoNode);
    if (const auto script = ganachePackage().findIn(packageFolders))
        return GanacheProgram{node, *script};
    return fail(DevnetError::NoGanache);
}

} // namespace lifechain
