#pragma once

#include "core/engines/kernel/Kernels.h"
#include "core/engines/states/MarkedKernel.h"
#include "core/pattern/Quadtree.h"
#include "core/rules/FileRule.h"

#include <span>
#include <variant>

namespace lifechain::states {

class TripleDiagram;

/// Steps cells that are held as a byte each, under a marked rule or a rule from a file. The first goes
/// through whole rows with vectors. The second walks its decision diagram for each cell that it is asked for.
class StateStep
{
public:
    /// A tile's rows have one more cell at each end, and there is one more row above and below.
    static constexpr int tilePitch = blockSide + 2;

    /// One generation of some cells of a 32×32 tile.
    struct Visit {
        /// The top-left cell of the tile.
        const State* from;
        State* to;
        /// A bit for each row that has cells to step.
        std::uint32_t rows;
        /// Other cells of these columns may be stepped as well.
        std::uint32_t columns;
    };

    explicit StateStep(const MarkedRule& rule);
    explicit StateStep(const FileRule& rule);

    bool fillsEmptySpace() const;

    /// In the rows of the visit, `cells` marks the cells to step, and then those that differ from the ones
    /// that they replaced.
    void stepTile(const Visit& visit, BitPlane& cells) const;

    /// HashLife's leaves have a side of 2 to this power, and are their cells row by row.
    int leafLevel() const { return m_leafLevel; }
    /// Writes the centre of each window, from 0 to half a leaf's side of generations later.
    void stepLeaves(std::span<const kernel::FourLeaves> windows, std::uint32_t* centres,
                    int generations) const;

private:
    /// Calls `work` with a function from a cell's address to its next state.
    template <int Pitch, typename Work>
    void withCellStep(Work work) const;
    void stepRows(const State* from, State* to, int pitch, std::uint32_t rows, std::uint32_t columns,
                  BitPlane& changes) const;
    void stepLeavesByRow(std::span<const kernel::FourLeaves> windows, State* centres, int generations) const;
    void stepLeavesByCell(std::span<const kernel::FourLeaves> windows, State* centres, int generations) const;

    std::variant<MarkedRule, FileRule> m_rule;
    kernel::MarkedCircuit m_circuit{};
    kernel::MarkedKernel m_kernel = nullptr;
    std::shared_ptr<const TripleDiagram> m_triples;
    int m_leafLevel;
};

} // namespace lifechain::states
