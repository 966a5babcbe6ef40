#pragma once

#include "core/pattern/Pattern.h"

/// One cell's next state, worked out from the rule so that it can be explained to the user. Under B0
/// it describes the cells as they are stored: those that differ from the background.
namespace lifechain {

struct NextState {
    State state = 0;
    State next = 0;
    /// Which of the neighbours a table or a marked rule counts as alive, as the bits of a `square`.
    unsigned neighbours = 0;
    /// For a rule of range 1.
    StateSquare cells{};
    /// For a long-range rule its sum, and for a game its score.
    int sum = 0;
    /// For a game: the highest score among the cell and its neighbours.
    int bestScore = 0;
};

/// The rule that takes the stored cells to their next generation.
Rule comingRule(const Pattern& pattern);

NextState nextStateOf(const Pattern& pattern, const Point& cell);

/// Whether the rule looks from `cell` at the one that is `x` to its right and `y` below.
bool isNeighbour(const Rule& rule, const Point& cell, int x, int y);

/// The cell that the grid shows at `place`, which may be beyond an edge by the rule's range; nullopt if that
/// is not joined.
std::optional<Point> cellSeenAt(const Grid& grid, const Point& place);

/// The cells of `area` that are about to change, with their next states. `area` is about a screen in size.
/// Under a long-range rule or a game that would take too long, and there are none.
std::vector<CellEdit> comingChanges(const Pattern& pattern, const Rect& area);

} // namespace lifechain
