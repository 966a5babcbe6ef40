#pragma once

#include "chain/codec/Bytes.h"

namespace lifechain {

/// `World.sol` is Life on 32×32 at the least gas. `CustomWorld.sol` is every other size and rule.
enum class WorldContract { Standard, Custom };

/// The bytecode to deploy, without the constructor's arguments.
Bytes creationCode(WorldContract contract);

/// Whether deployed code is one of the two, byte for byte but for the words that its constructor fills in.
bool isOurWorldCode(ByteView code);

} // namespace lifechain
