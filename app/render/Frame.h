#pragma once

#include "core/engines/Past.h"
#include "core/pattern/Sampler.h"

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
    /// The whole plane, if a view has asked for it.
    std::optional<Cells> cells;
    /// A local pattern's timeline, and the first generation on it that can still be reached.
    std::shared_ptr<const Course> course;
    BigInt earliest;
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace lifechain
