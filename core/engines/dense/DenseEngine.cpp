#include "core/engines/dense/DenseEngine.h"

#include "core/engines/EngineError.h"
#include "core/engines/Stepping.h"
#include "core/engines/dense/Board.h"
#include "core/pattern/CellsBuilder.h"

namespace lifechain {
namespace {

class DenseEngine final : public Engine
{
public:
    DenseEngine(const Pattern& pattern, const kernel::Kernels& kernels, const Board::Layout& layout)
        : m_kernels(kernels)
        , m_circuits(pattern.rule)
        , m_area(*pattern.rule.grid().area())
        , m_layout(layout)
        , m_board(layout)
        , m_spare(layout)
        , m_generation(pattern.generation)
    {
        m_overwritten.reserve(std::min<std::int64_t>(bandRows, layout.height) * layout.stride);
    }

    static std::uint64_t bytesNeeded(const Board::Layout& layout)
    {
        return 2 * layout.bytes() + bandRows * layout.stride * sizeof(std::uint64_t);
    }

    Result<> load(const Cells& cells, const std::stop_token& stop)
    {
        const Cells inside = cells.clipped(m_area);
        const auto list = twoStateBlocks(inside);
        LIFECHAIN_CHECK(list);
        const std::int64_t left = saturate(list->origin.x - m_area.left);
        const std::int64_t top = saturate(list->origin.y - m_area.top);
        for (const PlacedBlock& placed : list->blocks) {
            if (stop.stop_requested())
                return fail(CommonError::Cancelled);
            cutAlongGrid<blockSide>(placed.block->low, left + placed.column * blockSide,
                                    top + placed.row * blockSide,
                                    [this](std::int64_t column, std::int64_t row, const BitPlane& piece) {
                                        m_board.addBlock(column, row, piece);
                                    });
        }
        m_board.joinSides(0, m_layout.height);
        m_board.joinEnds();
        return {};
    }

    Result<> edit(std::span<const CellEdit> edits) override
    {
        LIFECHAIN_CHECK(checkTwoStates(edits));
        for (const CellEdit& edit : edits) {
            if (!m_area.contains(edit.at))
                continue;
            const std::int64_t y = saturate(edit.at.y - m_area.top);
            m_board.set(saturate(edit.at.x - m_area.left), y, edit.state != 0);
            m_board.joinSides(y, 1);
        }
        m_board.joinEnds();
        m_unbrokenSteps = 0;
        m_settled = false;
        return {};
    }

    Result<> advance(const BigInt& generations, std::stop_token stop) override
    {
        const BigInt goal = m_generation + generations;
        while (m_generation < goal && !m_settled) {
            if (!step(stop))
                return fail(CommonError::Cancelled);
            ++m_generation;
        }
        if (m_generation < goal) {
            if (isOdd(goal - m_generation))
                std::swap(m_board, m_spare);
            m_generation = goal;
        }
        return {};
    }

    BigInt generation() const override { return m_generation; }
    BigInt population() const override { return m_board.population(m_kernels); }

    Cells cells() const override
    {
        CellsBuilder builder;
        forEachBlock({0, m_layout.width, 0, m_layout.height},
                     [&](std::int64_t column, std::int64_t row, const BitPlane& live) {
                         builder.block(column, row).low = live;
                     });
        return builder.finish(m_area.topLeft());
    }

    Sample sample(const Region& region) const override
    {
        Sampler sampler(region, m_area.topLeft());
        forEachBlock(sampler.visible(), [&](std::int64_t column, std::int64_t row, const BitPlane& live) {
            sampler.add(column, row, live);
        });
        return sampler.finish();
    }

private:
    static constexpr int bandRows = 16;
    static constexpr int stepsPerComparison = 16;

    /// False if it was stopped, which spoils only the spare board.
    bool step(const std::stop_token& stop)
    {
        const kernel::Circuit& circuit = m_circuits.from(isOdd(m_generation));
        bool repeats = m_unbrokenSteps++ % stepsPerComparison == 1;
        for (std::int64_t y = 0; y < m_layout.height; y += bandRows) {
            if (stop.stop_requested()) {
                m_unbrokenSteps = 0;
                return false;
            }
            const auto rows = static_cast<int>(std::min<std::int64_t>(bandRows, m_layout.height - y));
            const auto written = m_spare.words(y, rows);
            if (repeats)
                m_overwritten.assign(written.begin(), written.end());
            m_kernels.stepBand(m_board.band(m_spare, y, rows), circuit);
            m_spare.joinSides(y, rows);
            repeats = repeats && std::ranges::equal(written, m_overwritten);
        }
        m_spare.joinEnds();
        std::swap(m_board, m_spare);
        m_settled = repeats;
        return true;
    }

    /// The occupied blocks of the grid that are in `range`.
    template <typename Visit>
    void forEachBlock(const Sampler::BlockRange& range, Visit visit) const
    {
        const std::int64_t endColumn = std::min(range.endColumn, (m_layout.width - 1) / blockSide + 1);
        const std::int64_t endRow = std::min(range.endRow, (m_layout.height - 1) / blockSide + 1);
        for (auto row = std::max<std::int64_t>(0, range.firstRow); row < endRow; ++row) {
            for (auto column = std::max<std::int64_t>(0, range.firstColumn); column < endColumn; ++column) {
                if (const BitPlane live = m_board.block(column, row); live != BitPlane{})
                    visit(column, row, live);
            }
        }
    }

    kernel::Kernels m_kernels;
    RuleCircuits m_circuits;
    Rect m_area;
    Board::Layout m_layout;
    Board m_board;
    Board m_spare;
    BigInt m_generation;

    /// Steps since the last edit or stop. After one, the spare board holds the generation before.
    std::uint64_t m_unbrokenSteps = 0;
    std::vector<std::uint64_t> m_overwritten;
    bool m_settled = false;
};

} // namespace

Result<std::unique_ptr<Engine>> makeDenseEngine(const Pattern& pattern, const EngineOptions& options,
                                                const std::stop_token& stop)
{
    const kernel::Kernels kernels = kernel::bestKernels();
    const Board::Layout layout(pattern.rule.grid().width, pattern.rule.grid().height, kernels.rowLanes);
    if (const std::uint64_t needed = DenseEngine::bytesNeeded(layout); needed > options.memoryBytes)
        return fail(EngineError::NeedsMemory, mebibytes(needed), mebibytes(options.memoryBytes));
    auto engine = std::make_unique<DenseEngine>(pattern, kernels, layout);
    LIFECHAIN_CHECK(engine->load(pattern.cells, stop));
    return std::unique_ptr<Engine>(std::move(engine));
}

} // namespace lifechain
