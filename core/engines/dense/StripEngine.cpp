#include "core/engines/dense/StripEngine.h"

#include "core/engines/EngineError.h"
#include "core/engines/dense/DenseEngine.h"

namespace lifechain {
namespace {

class StripEngine final : public Engine
{
public:
    StripEngine(EngineSetup setup, const Rule& rule)
        : m_setup(std::move(setup))
        , m_rule(rule)
    {
    }

    /// Changes nothing if it fails.
    Result<> stretchAround(const Cells& all, const BigInt& generation, const std::stop_token& stop)
    {
        Grid finite = m_rule.grid();
        const Cells inside = all.clipped(finite.extent().value_or(Rect{}));
        const Rect box = inside.bounds().value_or(Rect{});
        const bool across = finite.width == 0;
        const BigInt& length = across ? box.width : box.height;
        if (length >= BigInt(1) << longestBits)
            return fail(EngineError::TooFarApart, longestBits);

        const std::int64_t margin = leastMargin + saturate(length) / 16 * 2;
        (across ? finite.width : finite.height) = saturate(length) + 2 * margin;
        const BigInt middle = (across ? box.left : box.top) + length / 2;
        const Point centre = across ? Point{middle, 0} : Point{0, middle};
        auto stretch = makeDenseEngine(
            m_setup, {m_rule.on(finite), inside.translated(-centre.x, -centre.y), generation}, stop);
        LIFECHAIN_CHECK(stretch);
        m_stretch = std::move(*stretch);
        m_centre = centre;
        m_safeUntil = generation + margin;
        return {};
    }

    Result<> edit(std::span<const CellEdit> edits) override
    {
        LIFECHAIN_CHECK(checkStates(edits, m_rule.states()));
        return stretchAround(cells().edited(edits), generation(), {});
    }

    Result<> run(const BigInt& generations, const Monitor& monitor) override
    {
        const BigInt goal = generation() + generations;
        Pattern before{m_rule, {}, -1};
        while (generation() < goal) {
            if (generation() == m_safeUntil) {
                Pattern now{m_rule, cells(), generation()};
                // The margins are even, so this cycle also suits a rule that alternates.
                if (before.generation >= 0 && now.cells.bounds() == before.cells.bounds() &&
                    now.cells == before.cells)
                    now.generation = goal - (goal - now.generation) % (now.generation - before.generation);
                LIFECHAIN_CHECK(stretchAround(now.cells, now.generation, monitor.stop));
                before = std::move(now);
                monitor.proceed(fractionDone(generations, goal - generation()));
            }
            LIFECHAIN_CHECK(m_stretch->advance(std::min(goal, m_safeUntil) - generation(), monitor.stop));
        }
        return {};
    }

    BigInt generation() const override { return m_stretch->generation(); }
    BigInt population() const override { return m_stretch->population(); }
    Cells cells() const override { return m_stretch->cells().translated(m_centre.x, m_centre.y); }

    Sample sample(const Region& region) const override
    {
        Region moved = region;
        moved.topLeft = {region.topLeft.x - m_centre.x, region.topLeft.y - m_centre.y};
        return {region, m_stretch->sample(moved).dots};
    }

private:
    static constexpr std::int64_t leastMargin = 240;
    static constexpr int longestBits = 32;

    EngineSetup m_setup;
    Rule m_rule;
    std::unique_ptr<Engine> m_stretch;
    /// The cell of the strip that is (0, 0) of the stretch.
    Point m_centre;
    BigInt m_safeUntil;
};

} // namespace

EngineResult makeStripEngine(const EngineSetup& setup, const Pattern& pattern, const std::stop_token& stop)
{
    auto engine = std::make_unique<StripEngine>(setup, pattern.rule);
    LIFECHAIN_CHECK(engine->stretchAround(pattern.cells, pattern.generation, stop));
    return std::unique_ptr<Engine>(std::move(engine));
}

} // namespace lifechain
