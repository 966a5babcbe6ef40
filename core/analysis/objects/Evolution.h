#pragma once

#include "core/analysis/objects/Source.h"
#include "core/base/Monitor.h"
#include "core/pattern/Pattern.h"

namespace lifechain::analysis {

/// What becomes of a pattern, as `identify` and `takeCensus` both need it. Generations count from the
/// pattern's own. If it has not settled and has no source, nothing was found out.
struct Evolution {
    Dynamics dynamics;
    /// Shapes count from here.
    Point origin;
    Shape start;
    /// On the plane, also for a pattern on a grid. It owns the specimens.
    std::unique_ptr<Separator> separator;

    std::int64_t generationsRun = 0;
    /// The first generation from which it is empty, or is `cycle`, or is `pieces`.
    std::optional<std::int64_t> settlesAfter;
    /// If it comes back as a whole.
    std::optional<Orbit> cycle;
    /// Or else its objects, if they never meet.
    std::vector<Piece> pieces;
    /// The generation at which `cycle` or `pieces` stands.
    std::int64_t seenAfter = 0;

    std::optional<Source> source;
    /// In cells a generation.
    double growth = 0;

    /// At a generation by which it has settled.
    Shape shapeAt(std::int64_t generation) const;
};

/// Runs a two-state pattern for at most `generations`, and fewer if it grows fast.
///
/// An engine runs it while only its population is watched. When that falls into a rhythm, the cells are
/// looked at: a level rhythm suggests ash, and a rising one a gun or a puffer. A bounded grid can keep no
/// spaceship from coming round, so there the whole pattern must come back.
Result<Evolution> evolutionOf(const Pattern& pattern, std::int64_t generations, const Monitor& monitor);

} // namespace lifechain::analysis
