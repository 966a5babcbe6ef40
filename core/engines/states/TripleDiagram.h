#pragma once

#include "core/rules/file/DecisionDiagram.h"

#include <memory>

namespace lifechain::states {

/// A decision diagram that reads three cells with each look-up. Under a rule of few states the three make a
/// key of one byte, and arithmetic on a word finds the keys of eight cells at once.
class TripleDiagram
{
public:
    /// Eight cells of a row, the first in the lowest byte.
    using Cells = std::uint64_t;
    using Keys = std::array<Cells, 3>;

    /// Null if the diagram reads fewer than nine cells, or is too large.
    static std::shared_ptr<const TripleDiagram> of(const DecisionDiagram& diagram);

    /// `square` has the cells as seen from each place of a `StateSquare`.
    Keys keysOf(const std::array<Cells, 9>& square) const
    {
        Keys keys{};
        for (std::size_t index = 0; index < m_order.size(); ++index)
            keys[index / 3] = keys[index / 3] * m_states + square[m_order[index]];
        return keys;
    }

    /// The next state of one of the eight cells.
    State next(const Keys& keys, int cell) const
    {
        std::size_t at = 0;
        for (const Cells key : keys)
            at = m_entries[at + static_cast<std::uint8_t>(key >> (8 * cell))];
        return static_cast<State>(at);
    }

private:
    std::uint64_t m_states = 0;
    std::array<std::uint8_t, 9> m_order{};
    /// The root comes first.
    std::vector<std::uint16_t> m_entries;
};

} // namespace lifechain::states
