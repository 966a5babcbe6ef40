#pragma once

#include "chain/codec/Address.h"

#include <QString>

namespace lifechain {

/// What to call a chain of which only the id is known, in the middle of a sentence.
QString chainName(std::uint64_t chainId);
/// A world's name in quotes, or its short address if it has none. Names may repeat, so a confirmation gives
/// the address.
QString worldLabel(const QString& name, const Address& address);

} // namespace lifechain
