#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>

// Life duel: Life in two colours on a small torus, where a newborn cell takes the colour of most of its
// parents. The players move in turn, and one generation follows each move. This is the plain twin of
// `chain/contracts/arena/DuelLife.sol`.

namespace lifechain {

inline constexpr int duelSide = 16;
inline constexpr int duelCellCount = duelSide * duelSide;

/// The cell in column x of row y is number `y * duelSide + x`.
using DuelCells = std::bitset<duelCellCount>;

struct DuelBoard {
    /// Each player's cells. Player 0 moves first, and no cell belongs to both.
    std::array<DuelCells, 2> cells;

    /// A soup in which each colour is the other moved half way round the torus.
    static DuelBoard opening(std::uint64_t seed);

    /// The player whose cell it is, if it is alive.
    std::optional<int> ownerOf(int cell) const;
    int population(int player) const { return static_cast<int>(cells[player].count()); }
    /// The board one generation later.
    DuelBoard next() const;

    bool operator==(const DuelBoard&) const = default;
};

struct DuelMove {
    enum class Kind {
        Pass,
        Kill,  ///< Kills any live cell, of either colour.
        Birth, ///< Fills an empty cell, at the cost of two of the mover's own.
    };

    Kind kind = Kind::Pass;
    int cell = 0;
    /// The two cells given up for a birth.
    std::array<int, 2> sacrifices{};
    /// A pass that stands for a strategy's failure or illegal answer.
    bool isFault = false;

    static DuelMove kill(int cell) { return {Kind::Kill, cell}; }
    static DuelMove birth(int cell, int one, int other) { return {Kind::Birth, cell, {one, other}}; }
    static DuelMove fault() { return {.isFault = true}; }

    bool operator==(const DuelMove&) const = default;
};

/// One game. A value: copy it to keep a position.
class DuelGame
{
public:
    /// Each player has `turns` moves.
    DuelGame(std::uint64_t seed, int turns);

    const DuelBoard& board() const { return m_board; }
    int movesMade() const { return m_movesMade; }
    /// The moves left to both players, including the one that is due.
    int movesLeft() const { return 2 * m_turns - m_movesMade; }
    /// The player whose move is due.
    int mover() const { return m_movesMade % 2; }
    /// The moves are used up, or a colour has died out.
    bool isOver() const;
    /// The player with more cells, who wins if the game is over.
    std::optional<int> leader() const;
    /// 2 for the leader, and 1 each if there is none.
    int points(int player) const;

    bool isLegal(const DuelMove& move) const;
    /// The board after a legal move and before the generation that follows it.
    DuelBoard boardWith(const DuelMove& move) const;
    /// Plays a move and its generation. An illegal move or an ended game gives false and no change.
    [[nodiscard]] bool play(const DuelMove& move);

private:
    DuelBoard m_board;
    int m_turns;
    int m_movesMade = 0;
};

} // namespace lifechain
