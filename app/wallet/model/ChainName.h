#pragma once

#include <QString>

namespace lifechain {

/// What to call a chain of which only the id is known, in the middle of a sentence.
QString chainName(std::uint64_t chainId);

} // namespace lifechain
