#pragma once

#include "core/analysis/Identify.h"
#include "core/analysis/learn/Learn.h"

/// What `identify` and `learnRule` call for patterns that have a `volume`.
namespace lifechain::analysis {

Result<Identity> identifyInVolume(const Pattern& pattern, std::int64_t generations, const Monitor& monitor);
Result<LearntRule> learnRuleInVolume(std::span<const Pattern> frames, const LearnOptions& options,
                                     const Monitor& monitor);

} // namespace lifechain::analysis
