#pragma once

#include "core/rules/State.h"

#include <memory>
#include <vector>

namespace lifechain {

class TableScanner;

/// A function from a 3×3 square to the next state of its centre, in the form that Golly calls a rule tree.
///
/// A node is `states` entries in a row, and is known by the place of its first. From `root`, the state of
/// each cell of `order` in turn picks an entry, which is the next node. The entry that the last cell picks is
/// the answer. Equal nodes are shared, so even a rule of many states is small.
struct DecisionDiagram {
    int states = 2;
    /// The places in a `StateSquare` that it reads: 3, 5, 7 or 9 of them.
    std::vector<std::uint8_t> order;
    std::vector<std::uint32_t> entries;
    std::uint32_t root = 0;
    /// Stands in for the entries, if they would be too many.
    std::shared_ptr<const TableScanner> scanner;

    /// Every cell must be below `states`.
    State next(const StateSquare& cells) const;

    /// Whether empty space comes alive, so that only a finite grid can hold the rule.
    bool fillsEmptySpace() const { return next({}) != 0; }

    /// Whether it is known that a cell in state 0 stays in it, whatever its neighbours are.
    bool keepsEmptyCells() const;

    bool operator==(const DecisionDiagram& other) const;
};

} // namespace lifechain
