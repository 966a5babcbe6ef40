#pragma once

#include "core/pattern/Sampler.h"
#include "core/rules/Rule.h"

#include <memory>
#include <optional>

namespace lifechain {

/// All that is needed to show one generation in one viewport. It never changes once published.
struct Frame {
    Sample sample;
    /// In a world with a draft, the same region as the chain has it. Cells that differ are marked.
    std::optional<Sample> baseline;
    Rule rule;
    BigInt generation;
    BigInt population;
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace lifechain
