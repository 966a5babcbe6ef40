#pragma once

#include "core/base/Result.h"
#include "core/rules/Rule.h"
#include "core/rules/SpaceRule.h"

#include <QString>

#include <variant>

namespace lifechain {

using AnyRule = std::variant<Rule, SpaceRule>;

/// What typed text means for a pattern under `present`. Its grid and dimensions stay unless others are named.
Result<AnyRule> typedRule(const QString& typed, const AnyRule& present);
/// `present` on the typed grid. Nothing if the text is no kind of grid.
std::optional<Result<AnyRule>> typedGrid(const QString& typed, const AnyRule& present);

} // namespace lifechain
