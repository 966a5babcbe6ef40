#pragma once

#include "core/analysis/Census.h"
#include "core/analysis/objects/Evolution.h"

namespace lifechain::analysis {

/// The objects of a pattern that has settled, as they stand at the generation at which it did.
std::vector<CensusEntry> inventoryOf(const Evolution& evolution, const std::stop_token& stop);

} // namespace lifechain::analysis
