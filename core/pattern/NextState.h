#pragma once

#include "core/pattern/Pattern.h"

/// What the next generation holds for single cells, worked out from the rule's table so that it can be
/// explained. Under B0 it speaks of the cells as they are stored: those that differ from the background.
namespace lifechain {

struct NextState {
    State state = 0;
    State next = 0;
    /// Which of the neighbours are alive, as the bits of a `square`.
    unsigned neighbours = 0;
};

/// The rule that takes the stored cells to their next generation.
Rule comingRule(const Pattern& pattern);

NextState nextStateOf(const Pattern& pattern, const Point& cell);

/// The cell that counts as being at `place`, which may be one beyond a grid's edge. Beyond a plane there is
/// none.
std::optional<Point> cellSeenAt(const Grid& grid, const Point& place);

/// The cells of `area`, which is about the size of a screen, whose state is about to change, and what to.
std::vector<CellEdit> comingChanges(const Pattern& pattern, const Rect& area);

} // namespace lifechain
