#pragma once

#include "core/engines/dense/Board.h"
#include "core/rules/Grid.h"

namespace lifechain {

/// Fills the border of a board with what the grid shows beyond each edge. Edges that are joined
/// straight across are copied by the word; shifted, twisted and folded ones cell by cell, from a list.
class Edges
{
public:
    /// A dependency across an edge: band `reader` reads cells of band `source`.
    struct Sight {
        std::int64_t source;
        std::int64_t reader;

        auto operator<=>(const Sight&) const = default;
    };

    Edges(const Grid& grid, const Board::Layout& layout);
    /// An estimate of the memory that the constructor allocates.
    static std::uint64_t bytes(const Grid& grid);

    /// Fills the side borders of rows just written. Threads may do this for different rows at once.
    void joinRows(Board& board, std::int64_t firstRow, std::int64_t rows) const;
    /// Fills the rest of the border. Call it after `joinRows` has covered all written rows.
    void joinRest(Board& board) const;

    const std::vector<Sight>& sights() const { return m_sights; }

private:
    /// Bit positions, as from `Board::Layout::bitOf`.
    struct Copy {
        std::int64_t from;
        std::int64_t to;
    };

    void listCopy(const Grid& grid, GridCell border, std::vector<Copy>& copies);

    Board::Layout m_layout;
    bool m_straightSides;
    bool m_straightEnds;
    std::vector<Copy> m_sideCopies;
    std::vector<Copy> m_endCopies;
    std::vector<Sight> m_sights;
};

} // namespace lifechain
