#pragma once

#include "core/rules/Neighbourhood.h"

#include <vector>

namespace lifechain::analysis {

/// A square's centre is `lives` next whenever it has the cells `alive` and lacks the cells `dead`.
struct Implication {
    unsigned alive;
    unsigned dead;
    bool lives;
};

/// A small set of prime implications that together cover the whole table.
std::vector<Implication> implicationsOf(const Transitions& table);

} // namespace lifechain::analysis
