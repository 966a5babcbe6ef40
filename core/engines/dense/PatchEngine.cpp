#include "core/engines/dense/PatchEngine.h"

#include "core/engines/EngineError.h"
#include "core/engines/dense/DenseEngine.h"

#include <bit>

namespace lifechain {
namespace {

constexpr int longestPatchBits = 32;

/// Part of one axis of a grid.
struct Stretch {
    BigInt centre;
    std::int64_t length;
    /// Even, so that a cycle of patches also suits a rule that alternates.
    std::int64_t margin;
};

/// Returns nullopt if the cells are near an edge, or fill much of the grid's `side` (0 if endless).
std::optional<Stretch> stretchAround(const BigInt& start, const BigInt& length, std::int64_t side)
{
    const std::int64_t margin = 240 + saturate(length) / 16 * 2;
    const std::int64_t whole = saturate(length + 2 * margin);
    if (side > 0 &&
        (whole > side / 2 || start - margin < -(side / 2) || start + length + margin > side - side / 2))
        return std::nullopt;
    return Stretch{start + length / 2, whole, margin};
}

struct Patch {
    Grid grid;
    /// The cell of the real grid that is (0, 0) of the patch.
    Point centre;
    /// For how many generations the patch behaves as the real grid; nullopt if it is the whole grid.
    std::optional<std::int64_t> margin;
};

Patch patchAround(const Rect& box, const Grid& grid)
{
    const auto across = stretchAround(box.left, box.width, grid.width);
    const auto down = stretchAround(box.top, box.height, grid.height);
    if (across && down)
        return {{Grid::Kind::Plane, across->length, down->length},
                {across->centre, down->centre},
                std::min(across->margin, down->margin)};
    // A shifted or twisted edge leads to a far part of the other axis.
    if (grid.kind == Grid::Kind::Plane || grid == Grid::torus(grid.width, grid.height)) {
        if (across)
            return {{grid.kind, across->length, grid.height}, {across->centre, 0}, across->margin};
        if (down)
            return {{grid.kind, grid.width, down->length}, {0, down->centre}, down->margin};
    }
    return {grid};
}

class PatchEngine final : public Engine
{
public:
    PatchEngine(EngineSetup setup, const Rule& rule)
        : m_setup(std::move(setup))
        , m_rule(rule)
    {
    }

    /// Builds a new patch around the cells. Changes nothing if it fails.
    Result<> patch(const Cells& all, const BigInt& generation, const std::stop_token& stop)
    {
        const Cells inside = all.clipped(*m_rule.grid().extent());
        const Rect box = inside.bounds().value_or(Rect{});
        if (std::max(box.width, box.height) >= BigInt(1) << longestPatchBits)
            return fail(EngineError::TooFarApart, longestPatchBits);
        const Patch next = patchAround(box, m_rule.grid());
        const bool staysWhole = m_dense && !next.margin && !m_patch.margin;
        if (!staysWhole || generation != m_dense->generation()) {
            auto dense = makeDenseEngine(
                m_setup,
                {m_rule.on(next.grid), inside.translated(-next.centre.x, -next.centre.y), generation}, stop);
            LIFECHAIN_CHECK(dense);
            m_dense = std::move(*dense);
        }
        m_patch = next;
        // A pattern that keeps needing the whole grid is rechecked less and less often.
        m_term = staysWhole ? m_term * 16 : BigInt(next.margin.value_or(firstTermOfWholeGrid));
        m_renewAt = generation + m_term;
        return {};
    }

    Result<> edit(std::span<const CellEdit> edits) override
    {
        if (!m_patch.margin)
            return m_dense->edit(edits);
        LIFECHAIN_CHECK(checkStates(edits, m_rule.states()));
        return patch(cells().edited(edits), generation(), {});
    }

    Result<> run(const BigInt& generations, const Monitor& monitor) override
    {
        const BigInt goal = generation() + generations;
        // Brent's cycle detection: save the cells after 1, 2, 4… patches, and compare later ones.
        Pattern kept;
        std::uint64_t patches = 0;
        while (generation() < goal) {
            if (generation() == m_renewAt) {
                Pattern now{m_rule, cells(), generation()};
                if (patches > 0 && now.cells().bounds() == kept.cells().bounds() &&
                    now.cells() == kept.cells())
                    now.generation = goal - (goal - now.generation) % (now.generation - kept.generation);
                LIFECHAIN_CHECK(patch(now.cells(), now.generation, monitor.stop));
                if (std::has_single_bit(++patches))
                    kept = std::move(now);
            }
            const BigInt left = goal - generation();
            const BigInt term = std::min(left, m_renewAt - generation());
            const Monitor part =
                monitor.part(fractionDone(generations, left), fractionDone(generations, left - term));
            LIFECHAIN_CHECK(m_dense->run(term, part));
        }
        return {};
    }

    BigInt generation() const override { return m_dense->generation(); }
    BigInt population() const override { return m_dense->population(); }
    Cells cells() const override { return m_dense->cells().translated(m_patch.centre.x, m_patch.centre.y); }

    Sample sample(const Region& region) const override
    {
        Region moved = region;
        moved.topLeft = {region.topLeft.x - m_patch.centre.x, region.topLeft.y - m_patch.centre.y};
        return {region, m_dense->sample(moved).dots};
    }

private:
    /// Long enough for a glider to cross an edge and both its margins.
    static constexpr std::int64_t firstTermOfWholeGrid = 4096;

    EngineSetup m_setup;
    Rule m_rule;
    Patch m_patch;
    std::unique_ptr<Engine> m_dense;
    BigInt m_term;
    BigInt m_renewAt;
};

} // namespace

bool suitsPatchEngine(const Pattern& pattern)
{
    constexpr std::int64_t largeGrid = 1 << 20;
    const Grid& grid = pattern.rule().grid();
    return grid.width * grid.height >= largeGrid &&
           patchAround(pattern.cells().bounds().value_or(Rect{}), grid).margin;
}

EngineResult makePatchEngine(const EngineSetup& setup, const Pattern& pattern, const std::stop_token& stop)
{
    auto engine = std::make_unique<PatchEngine>(setup, pattern.rule());
    LIFECHAIN_CHECK(engine->patch(pattern.cells(), pattern.generation, stop));
    return std::unique_ptr<Engine>(std::move(engine));
}

} // namespace lifechain
