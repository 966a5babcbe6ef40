#pragma once

#include "chain/codec/Fingerprint.h"

namespace lifechain {

/// `World.sol` is Life on 32×32 at the least gas. `CustomWorld.sol` is every other size and rule.
enum class WorldContract { Standard, Custom };

/// The bytecode to deploy, without the constructor's arguments.
Bytes creationCode(WorldContract contract);

/// Of the two contracts in their newest version.
const std::vector<Fingerprint>& worldFingerprints();

/// Whether deployed code is one of the two, in any version that has a fund, byte for byte but for the words
/// that its constructor fills in.
bool isOurWorldCode(ByteView code);

/// The JSON form of the ABI. Version 0 is what Lifechain calls of the original contract.
QByteArray worldAbi(WorldContract contract, int version);

} // namespace lifechain
