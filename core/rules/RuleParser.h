#pragma once

#include "core/base/Result.h"
#include "core/rules/Rule.h"

#include <string_view>

namespace lifechain {

/// Detail 1 is always the rule's text, cut short if it is long. Positions count from 1.
enum class RuleError {
    Empty,
    Unrecognised,
    Unexpected,        ///< 2: the character; 3: its position
    TooManyNeighbours, ///< 2: the digit; 3: its position
    MissingPart,       ///< Only one of birth and survival is given.
    BadGrid,
    GridTooLarge, ///< 2: the longest side; 3: the most cells
    // Families that Lifechain recognises but does not run.
    Isotropic,
    OtherNeighbourhood,
    Generations,
    Map,
    LargerThanLife,
    Elementary,
    History,
    OtherGrid,
};

/// Reads `B3/S23`, `b3s23`, `S23/B3`, `23/3` (survival first) or a name such as `HighLife`, with an
/// optional torus: `:T64,48` or `:T64`. Case and spaces do not matter.
Result<Rule> parseRule(std::string_view text);

} // namespace lifechain
