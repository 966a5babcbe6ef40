#pragma once

#include "core/pattern/Cells.h"

namespace lifechain {

/// Edits to a world that have not been sent. They lie over the board, which may move on beneath.
class Draft
{
public:
    Draft() = default;
    /// A draft that takes the place of the whole board.
    explicit Draft(Cells replacement);

    bool empty() const { return !m_replacement && m_pinned.empty(); }
    /// What sending it would make of `board`.
    Cells over(const Cells& board) const;
    /// The edits that sending it would make to `board`.
    std::vector<CellEdit> changes(const Cells& board) const;

    /// A cell that is set back to its state on `board` follows the board again.
    void edit(std::span<const CellEdit> edits, const Cells& board);

private:
    std::optional<Cells> m_replacement;
    /// Without a replacement: one more than the state of each edited cell.
    Cells m_pinned;
};

} // namespace lifechain
