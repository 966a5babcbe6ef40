#include "app/world/model/Draft.h"

namespace lifechain {

Draft::Draft(Cells replacement)
    : m_replacement(std::move(replacement))
{
}

Cells Draft::over(const Cells& board) const
{
    if (m_replacement)
        return *m_replacement;
    std::vector<CellEdit> edits = m_pinned.list();
    for (CellEdit& edit : edits)
        --edit.state;
    return board.edited(edits);
}

std::vector<CellEdit> Draft::changes(const Cells& board) const
{
    if (empty())
        return {};
    const Cells wanted = over(board);
    std::vector<CellEdit> edits = wanted.list();
    std::erase_if(edits, [&board](const CellEdit& edit) { return board.at(edit.at) == edit.state; });
    for (const CellEdit& cell : board.list()) {
        if (wanted.at(cell.at) == 0)
            edits.push_back({cell.at, 0});
    }
    return edits;
}

void Draft::edit(std::span<const CellEdit> edits, const Cells& board)
{
    if (m_replacement) {
        m_replacement = m_replacement->edited(edits);
        return;
    }
    std::vector<CellEdit> pins(edits.begin(), edits.end());
    for (CellEdit& pin : pins)
        pin.state = pin.state == board.at(pin.at) ? 0 : pin.state + 1;
    m_pinned = m_pinned.edited(pins);
}

} // namespace lifechain
