#pragma once

#include "core/rules/RuleScanner.h"

namespace lifechain {

/// Whether a scanner's `rest` is meant as a spatial game.
bool isSpatialNotation(std::string_view body);
/// Reads such a rule, up to its grid.
Result<Rule> scanSpatialRule(RuleScanner& text);

} // namespace lifechain
