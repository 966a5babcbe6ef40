#pragma once

#include "app/cli/framework/Console.h"
#include "chain/devnet/PackageInstaller.h"

namespace lifechain::cli {

/// Installs it in the user's data folder, and waits for that.
Result<> installPackage(const NpmPackage& package, Console& console);

} // namespace lifechain::cli
