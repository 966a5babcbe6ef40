#pragma once

#include "core/pattern/Cells.h"

namespace lifechain {

/// Unsent edits to a world. They overlay the board, which may keep changing underneath.
class Draft
{
public:
    Draft() = default;
    /// A draft that takes the place of the whole board.
    explicit Draft(Cells replacement);

    bool empty() const { return !m_replacement && m_pinned.empty(); }
    /// Returns `board` with the draft applied.
    Cells over(const Cells& board) const;
    /// The edits that sending it would make to `board`.
    std::vector<CellEdit> changes(const Cells& board) const;

    /// Setting a cell back to its state on `board` removes it from the draft.
    void edit(std::span<const CellEdit> edits, const Cells& board);

private:
    std::optional<Cells> m_replacement;
    /// Holds state + 1 for each edited cell, so that 0 means unedited. Unused with a replacement.
    Cells m_pinned;
};

} // namespace lifechain
