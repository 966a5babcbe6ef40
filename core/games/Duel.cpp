#include "core/games/Duel.h"

#include "core/base/SplitMix.h"

namespace lifechain {
namespace {

DuelCells randomHalfBoard(std::uint64_t& state)
{
    const DuelCells low = splitmix::draw(state);
    return low | DuelCells(splitmix::draw(state)) << 64;
}

int duelNeighbours(const DuelCells& cells, int cell)
{
    int count = 0;
    for (const int dy : {duelSide - 1, 0, 1}) {
        for (const int dx : {duelSide - 1, 0, 1}) {
            if (dx != 0 || dy != 0)
                count += cells[(cell / duelSide + dy) % duelSide * duelSide + (cell + dx) % duelSide];
        }
    }
    return count;
}

bool isDuelCell(int cell)
{
    return cell >= 0 && cell < duelCellCount;
}

} // namespace

DuelBoard DuelBoard::opening(std::uint64_t seed)
{
    constexpr int half = duelCellCount / 2;
    // Three cells in eight are alive.
    DuelCells alive = randomHalfBoard(seed);
    alive |= randomHalfBoard(seed);
    alive &= randomHalfBoard(seed);
    const DuelCells first = alive & randomHalfBoard(seed);
    const DuelCells second = alive ^ first;
    return {{first | second << half, second | first << half}};
}

std::optional<int> DuelBoard::ownerOf(int cell) const
{
    if (!isDuelCell(cell) || (!cells[0][cell] && !cells[1][cell]))
        return std::nullopt;
    return cells[0][cell] ? 0 : 1;
}

DuelBoard DuelBoard::next() const
{
    DuelBoard after;
    for (int cell = 0; cell < duelCellCount; ++cell) {
        const int first = duelNeighbours(cells[0], cell);
        const int all = first + duelNeighbours(cells[1], cell);
        const auto owner = ownerOf(cell);
        if (owner && (all == 2 || all == 3))
            after.cells[*owner].set(cell);
        else if (!owner && all == 3)
            after.cells[first >= 2 ? 0 : 1].set(cell);
    }
    return after;
}

DuelGame::DuelGame(std::uint64_t seed, int turns)
    : m_board(DuelBoard::opening(seed))
    , m_turns(turns)
{
}

bool DuelGame::isOver() const
{
    return movesLeft() <= 0 || m_board.cells[0].none() || m_board.cells[1].none();
}

std::optional<int> DuelGame::leader() const
{
    const int lead = m_board.population(0) - m_board.population(1);
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? 0 : 1);
}

int DuelGame::points(int player) const
{
    const auto ahead = leader();
    return !ahead ? 1 : *ahead == player ? 2 : 0;
}

bool DuelGame::isLegal(const DuelMove& move) const
{
    const auto [one, other] = move.sacrifices;
    switch (move.kind) {
    case DuelMove::Kind::Pass:
        return true;
    case DuelMove::Kind::Kill:
        return m_board.ownerOf(move.cell).has_value();
    case DuelMove::Kind::Birth:
        return isDuelCell(move.cell) && !m_board.ownerOf(move.cell) && one != other &&
               m_board.ownerOf(one) == mover() && m_board.ownerOf(other) == mover();
    }
    return false;
}

DuelBoard DuelGame::boardWith(const DuelMove& move) const
{
    DuelBoard changed = m_board;
    if (move.kind == DuelMove::Kind::Pass || !isLegal(move))
        return changed;
    if (move.kind == DuelMove::Kind::Kill)
        changed.cells[*m_board.ownerOf(move.cell)].reset(move.cell);
    else
        changed.cells[mover()].set(move.cell).reset(move.sacrifices[0]).reset(move.sacrifices[1]);
    return changed;
}

bool DuelGame::play(const DuelMove& move)
{
    if (isOver() || !isLegal(move))
        return false;
    m_board = boardWith(move).next();
    ++m_movesMade;
    return true;
}

} // namespace lifechain
