#pragma once

#include "core/base/Try.h"

#include <QStringList>

namespace lifechain {

/// Writes a Foundry project with the arena's sources, an example strategy and its test, and returns the
/// files' paths within the folder. It overwrites nothing: if one of them exists, it fails with
/// `FolderNotEmpty` and writes none.
Result<QStringList> writeFoundryProject(const QString& folder);

} // namespace lifechain
