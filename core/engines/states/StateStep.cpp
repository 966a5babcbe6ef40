#include "core/engines/states/StateStep.h"

#include "core/engines/states/TripleDiagram.h"
#include "core/rules/file/TableScanner.h"

#include <boost/endian/conversion.hpp>

#include <bit>
#include <cstring>

namespace lifechain::states {
namespace {

/// Two windows of four such leaves are as wide as the kernel's rows.
constexpr int leafLevelForVectors = 3;
/// Cell by cell, it pays to remember the futures of much smaller squares.
constexpr int leafLevelForCells = 2;

template <int Pitch>
constexpr int offsetOf(int place)
{
    return (place / 3 - 1) * Pitch + place % 3 - 1;
}

template <int Pitch>
StateSquare squareAround(const State* cell)
{
    StateSquare cells;
    for (int place = 0; place < std::ssize(cells); ++place)
        cells[place] = cell[offsetOf<Pitch>(place)];
    return cells;
}

/// A diagram with a known number of levels, so that its walk is unrolled.
template <int Pitch, std::size_t Levels>
class DiagramWalk
{
public:
    explicit DiagramWalk(const DecisionDiagram& diagram)
        : m_entries(diagram.entries.data())
        , m_root(diagram.root)
    {
        std::ranges::transform(diagram.order, m_offsets.begin(), offsetOf<Pitch>);
    }

    State operator()(const State* cell) const
    {
        std::size_t at = m_root;
#pragma GCC unroll 9
        for (const std::ptrdiff_t offset : m_offsets)
            at = m_entries[at + cell[offset]];
        return static_cast<State>(at);
    }

private:
    const std::uint32_t* m_entries;
    std::uint32_t m_root;
    std::array<std::ptrdiff_t, Levels> m_offsets{};
};

void stepTileByTriples(const TripleDiagram& triples, const StateStep::Visit& visit, BitPlane& cells)
{
    constexpr int pitch = StateStep::tilePitch;
    for (std::uint32_t rows = visit.rows; rows != 0; rows &= rows - 1) {
        const int y = std::countr_zero(rows);
        std::uint32_t changes = 0;
        for (std::uint32_t left = cells[y]; left != 0;) {
            const int first = std::min(std::countr_zero(left), blockSide - 8);
            std::array<TripleDiagram::Cells, 9> square;
            for (int place = 0; place < std::ssize(square); ++place)
                square[place] =
                    boost::endian::load_little_u64(&visit.from[y * pitch + first + offsetOf<pitch>(place)]);
            const TripleDiagram::Keys keys = triples.keysOf(square);
            for (std::uint32_t some = left >> first & 0xffU; some != 0; some &= some - 1) {
                const int cell = std::countr_zero(some);
                const State next = triples.next(keys, cell);
                const bool differs = std::exchange(visit.to[y * pitch + first + cell], next) != next;
                changes |= (differs ? 1U : 0U) << (first + cell);
            }
            left &= ~(0xffU << first);
        }
        cells[y] = changes;
    }
}

/// An 8×8 window, with a word for each row.
using WindowRows = std::array<TripleDiagram::Cells, 8>;

/// Steps the cells that are at least `Inset` from the edges, and leaves the others 0.
template <int Inset>
WindowRows steppedByTriples(const TripleDiagram& triples, const WindowRows& rows)
{
    WindowRows next{};
    for (int y = Inset; y < 8 - Inset; ++y) {
        const auto [above, own, below] = std::tie(rows[y - 1], rows[y], rows[y + 1]);
        const TripleDiagram::Keys keys = triples.keysOf(
            {above << 8, above, above >> 8, own << 8, own, own >> 8, below << 8, below, below >> 8});
        for (int x = Inset; x < 8 - Inset; ++x)
            next[y] |= TripleDiagram::Cells{triples.next(keys, x)} << (8 * x);
    }
    return next;
}

void stepLeavesByTriples(const TripleDiagram& triples, std::span<const kernel::FourLeaves> windows,
                         std::uint32_t* centres, int generations)
{
    using boost::endian::little_to_native;
    static_assert(leafLevelForCells == 2, "A leaf's row is one word.");
    for (const kernel::FourLeaves& leaves : windows) {
        WindowRows rows;
        for (std::size_t y = 0; y < rows.size(); ++y)
            rows[y] = little_to_native(leaves[y / 4 * 2][y % 4]) |
                      TripleDiagram::Cells{little_to_native(leaves[y / 4 * 2 + 1][y % 4])} << 32;
        if (generations == 2)
            rows = steppedByTriples<1>(triples, rows);
        if (generations > 0)
            rows = steppedByTriples<2>(triples, rows);
        for (const TripleDiagram::Cells row : std::span(rows).subspan(2, 4))
            *centres++ = boost::endian::native_to_little(static_cast<std::uint32_t>(row >> 16));
    }
}

/// Two generations of `Across` squares of four leaves, side by side, with a row to spare above and below for
/// the kernel to read.
template <int Side, int Across>
class Windows
{
public:
    static constexpr int height = 2 * Side;
    static constexpr int pitch = Across * height;

    /// `stepFrom(from, to, inset)` steps the cells that are at least `inset` from the windows' edges.
    template <typename Step>
    void stepAll(std::span<const kernel::FourLeaves> windows, State* centres, int generations, Step stepFrom)
    {
        for (std::size_t first = 0; first < windows.size(); first += Across) {
            const int count = std::min<int>(Across, windows.size() - first);
            for (std::ptrdiff_t at = 0; at < count; ++at)
                copyIn(windows[first + at], cells(0) + at * height);
            for (int done = 0; done < generations; ++done)
                stepFrom(cells(done), cells(done + 1), Side / 2 - (generations - 1 - done));
            for (std::ptrdiff_t at = 0; at < count; ++at) {
                for (std::ptrdiff_t y = Side / 2; y < height - Side / 2; ++y, centres += Side)
                    std::memcpy(centres, cells(generations) + y * pitch + at * height + Side / 2, Side);
            }
        }
    }

private:
    static void copyIn(const kernel::FourLeaves& leaves, State* corner)
    {
        for (std::ptrdiff_t quadrant = 0; quadrant < 4; ++quadrant) {
            const auto* leaf = reinterpret_cast<const State*>(leaves[quadrant]);
            for (std::ptrdiff_t y = 0; y < Side; ++y)
                std::memcpy(corner + (quadrant / 2 * Side + y) * pitch + quadrant % 2 * Side, leaf + y * Side,
                            Side);
        }
    }

    State* cells(int generation) { return &m_cells[generation % 2][pitch]; }

    alignas(32) std::array<std::array<State, std::size_t{height + 2} * pitch>, 2> m_cells{};
};

} // namespace

StateStep::StateStep(const MarkedRule& rule)
    : m_rule(rule)
    , m_circuit{rule.marking(), neighbourBits(rule.base().neighbourhood())}
    , m_kernel(kernel::bestMarkedKernel())
    , m_leafLevel(m_kernel ? leafLevelForVectors : leafLevelForCells)
{
    for (unsigned cells = 0; cells < square::count; ++cells)
        m_circuit.table[cells / 64 * 8 + cells % 8] |= (rule.transitions()[cells] ? 1U : 0U)
                                                       << (cells / 8 % 8);
}

StateStep::StateStep(const FileRule& rule)
    : m_rule(rule)
    , m_triples(TripleDiagram::of(rule.diagram()))
    , m_leafLevel(leafLevelForCells)
{
}

bool StateStep::fillsEmptySpace() const
{
    const auto* rule = std::get_if<FileRule>(&m_rule);
    return rule && rule->diagram().fillsEmptySpace();
}

template <int Pitch, typename Work>
void StateStep::withCellStep(Work work) const
{
    if (const auto* marked = std::get_if<MarkedRule>(&m_rule))
        return work([marked](const State* cell) { return marked->next(squareAround<Pitch>(cell)); });
    const DecisionDiagram& diagram = std::get<FileRule>(m_rule).diagram();
    if (const TableScanner* scanner = diagram.scanner.get())
        return work([scanner](const State* cell) { return scanner->next(squareAround<Pitch>(cell)); });
    switch (diagram.order.size()) {
    case 3:
        return work(DiagramWalk<Pitch, 3>(diagram));
    case 5:
        return work(DiagramWalk<Pitch, 5>(diagram));
    case 7:
        return work(DiagramWalk<Pitch, 7>(diagram));
    default:
        return work(DiagramWalk<Pitch, 9>(diagram));
    }
}

void StateStep::stepRows(const State* from, State* to, int pitch, std::uint32_t rows, std::uint32_t columns,
                         BitPlane& changes) const
{
    for (std::uint64_t left = rows; left != 0;) {
        const int first = std::countr_zero(left);
        const int count = std::countr_one(left >> first);
        const std::ptrdiff_t start = std::ptrdiff_t{first} * pitch;
        m_kernel(m_circuit, {from + start, to + start, pitch, count, columns, &changes[first]});
        left &= ~std::uint64_t{0} << (first + count);
    }
}

void StateStep::stepTile(const Visit& visit, BitPlane& cells) const
{
    if (m_kernel)
        return stepRows(visit.from, visit.to, tilePitch, visit.rows, visit.columns, cells);
    if (m_triples)
        return stepTileByTriples(*m_triples, visit, cells);
    withCellStep<tilePitch>([visit, &cells](const auto nextOf) {
        for (std::uint32_t rows = visit.rows; rows != 0; rows &= rows - 1) {
            const int y = std::countr_zero(rows);
            std::uint32_t changes = 0;
            for (std::uint32_t left = cells[y]; left != 0; left &= left - 1) {
                const int x = std::countr_zero(left);
                const State next = nextOf(&visit.from[y * tilePitch + x]);
                changes |= (std::exchange(visit.to[y * tilePitch + x], next) != next ? 1U : 0U) << x;
            }
            cells[y] = changes;
        }
    });
}

void StateStep::stepLeavesByCell(std::span<const kernel::FourLeaves> windows, State* centres,
                                 int generations) const
{
    using Narrow = Windows<1 << leafLevelForCells, 1>;
    constexpr int pitch = Narrow::pitch;
    withCellStep<pitch>([&](const auto nextOf) {
        Narrow().stepAll(windows, centres, generations, [nextOf](const State* from, State* to, int inset) {
            for (int y = inset; y < pitch - inset; ++y) {
                for (int at = y * pitch + inset; at < (y + 1) * pitch - inset; ++at)
                    to[at] = nextOf(from + at);
            }
        });
    });
}

void StateStep::stepLeavesByRow(std::span<const kernel::FourLeaves> windows, State* centres,
                                int generations) const
{
    using Wide = Windows<1 << leafLevelForVectors, 2>;
    BitPlane changes;
    Wide().stepAll(windows, centres, generations, [&](const State* from, State* to, int inset) {
        const std::ptrdiff_t start = std::ptrdiff_t{inset} * Wide::pitch;
        m_kernel(m_circuit,
                 {from + start, to + start, Wide::pitch, Wide::height - 2 * inset, ~0U, changes.data()});
    });
}

void StateStep::stepLeaves(std::span<const kernel::FourLeaves> windows, std::uint32_t* centres,
                           int generations) const
{
    auto* const states = reinterpret_cast<State*>(centres);
    if (m_kernel)
        stepLeavesByRow(windows, states, generations);
    else if (m_triples)
        stepLeavesByTriples(*m_triples, windows, centres, generations);
    else
        stepLeavesByCell(windows, states, generations);
}

} // namespace lifechain::states
