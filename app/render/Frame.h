#pragma once

#include "core/pattern/Sampler.h"
#include "core/session/Past.h"
#include "core/session/SpaceScene.h"

#include <QImage>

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
    /// In other dimensions the sample is of its atlas, and `rule` means nothing. The solid view comes ready
    /// drawn.
    std::optional<SpaceFrame> space;
    QImage solid;

    bool isSolid() const
    {
        return space && !space->atlas.isLine() && space->atlas.sight.kind == SpaceSight::Kind::Solid;
    }
    /// What a view must cover to show everything, if the frame tells.
    std::optional<Rect> bounds() const
    {
        return space ? space->atlas.bounds() : cells ? cells->bounds() : std::nullopt;
    }
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace lifechain
