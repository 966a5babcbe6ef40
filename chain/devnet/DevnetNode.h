#pragma once

#include "chain/devnet/Packages.h"

namespace lifechain {

/// The program that runs the devnet. Each has a chain of its own in the devnet's folder.
enum class DevnetNode { Ganache, Anvil };

inline NpmPackage packageOf(DevnetNode node)
{
    return node == DevnetNode::Anvil ? anvilPackage() : ganachePackage();
}

} // namespace lifechain
