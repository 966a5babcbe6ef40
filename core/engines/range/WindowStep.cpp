#include "core/engines/range/WindowStep.h"

#include "core/engines/range/SpatialKernel.h"
#include "core/games/SpatialGame.h"

namespace lifechain::range {
namespace {

class SumStep final : public WindowStep
{
public:
    SumStep(const RangeRule& rule, int side)
        : m_plan(planSums(rule.definition()))
        , m_layout(m_plan, side)
        , m_zeros(m_layout.tableStride * m_plan.laneBytes)
    {
    }

    Margins margins() const override { return {m_plan.left, m_plan.right, m_plan.above, m_plan.below}; }
    std::size_t scratchBytes() const override { return m_layout.end; }
    std::int64_t cost() const override { return m_plan.laneBytes * (std::ssize(m_plan.terms[0]) + 6); }

    void evaluate(Rows<const State> states, Rows<std::uint8_t> values, int width, int height) const override
    {
        m_kernels.evaluate(m_plan, states, values, width, height);
    }

    Box step(const Task& task) const override
    {
        return m_kernels.step({.plan = m_plan,
                               .judge = m_plan.judges[task.parity],
                               .width = task.width,
                               .height = task.height,
                               .window = task.window,
                               .present = task.present,
                               .next = task.next,
                               .startsUpsideDown = task.startsUpsideDown,
                               .scratch = task.scratch,
                               .zeros = m_zeros.data(),
                               .stop = task.stop});
    }

private:
    SumPlan m_plan;
    ScratchLayout m_layout;
    std::vector<std::uint8_t> m_zeros;
    RangeKernels m_kernels = bestRangeKernels();
};

class SpatialStep final : public WindowStep
{
public:
    SpatialStep(const SpatialGame& game, int side)
        : m_side(side)
        , m_payoffs(std::size_t{Rule::mostStates} * Rule::mostStates)
    {
        for (int own = 0; own < game.strategies(); ++own) {
            for (int other = 0; other < game.strategies(); ++other)
                m_payoffs[own * Rule::mostStates + other] =
                    static_cast<std::int32_t>(game.earned(own, other));
        }
    }

    Margins margins() const override { return {2, 2, 2, 2}; }
    std::size_t scratchBytes() const override { return spatialScratchBytes(m_side); }
    std::int64_t cost() const override { return 100; }

    void evaluate(Rows<const State> states, Rows<std::uint8_t> values, int width, int height) const override
    {
        for (int y = 0; y < height; ++y)
            std::copy_n(states[y], width, values[y]);
    }

    Box step(const Task& task) const override
    {
        return m_kernel({m_payoffs.data(), task.width, task.height, task.window, task.next, task.scratch});
    }

private:
    int m_side;
    std::vector<std::int32_t> m_payoffs;
    SpatialKernel m_kernel = bestSpatialKernel();
};

} // namespace

std::unique_ptr<WindowStep> WindowStep::of(const Rule& rule, int side)
{
    if (const auto* spatial = rule.as<SpatialRule>())
        return std::make_unique<SpatialStep>(spatial->game(), side);
    return std::make_unique<SumStep>(*rule.as<RangeRule>(), side);
}

} // namespace lifechain::range
