#pragma once

#include "chain/arena/source/Compiler.h"

namespace lifechain {

inline constexpr int mostArtifactKibibytes = 16 * 1024;

/// Whether the bytes start as JSON does, and so cannot be Solidity.
bool resemblesArtifact(const QByteArray& bytes);

/// Reads what Foundry or Hardhat made of one contract. `fileName` names it if the artifact does not. Fails
/// with `NotAnArtifact`, `Unlinked`, `NoContract`, or `FalseArtifact` if its parts disagree.
Result<Compilation> readArtifact(const QByteArray& bytes, const QString& fileName);

} // namespace lifechain
