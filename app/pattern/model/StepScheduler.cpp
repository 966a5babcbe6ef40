#include "app/pattern/model/StepScheduler.h"

#include <bit>

namespace lifechain {
namespace {

constexpr int stepsPerDoubling = 12;
/// Keeps generation numbers well within what a file can hold.
constexpr int greatestPower = 900;

} // namespace

void StepScheduler::setRun(const std::optional<Run>& run, Clock::time_point now)
{
    if (run && !m_run)
        m_pacer.start(run->speed.perSecond, now);
    if (run)
        m_pacer.setSpeed(run->speed.perSecond);
    if (!run || !m_run || run->step != m_run->step)
        m_first.reset();
    m_run = run;
    m_stepEnd.reset();
    m_stepsMade = 0;
}

void StepScheduler::setLeastFastBatch(int generations)
{
    m_leastFastBatch = generations;
    m_pacer.setLeastFastBatch(generations);
}

bool StepScheduler::hasArrived(const BigInt& generation) const
{
    return m_run && m_run->until && generation >= *m_run->until;
}

std::optional<BigInt> StepScheduler::lastWholeStep(const BigInt& generation) const
{
    if (!m_first || generation < *m_first || (generation - *m_first) % m_run->step == 0)
        return std::nullopt;
    return generation - (generation - *m_first) % m_run->step;
}

BigInt StepScheduler::takeBatch(const BigInt& generation, Clock::time_point now)
{
    if (!m_first || generation < *m_first)
        m_first = generation;
    BigInt batch = m_pacer.takeBatch(now) * m_run->step;
    const Speed& speed = m_run->speed;
    if (batch > 0 && speed.kind != Speed::Kind::Paced) {
        const int doublings = speed.kind == Speed::Kind::Doubling ? m_stepsMade / stepsPerDoubling : 0;
        const int leastPower =
            m_run->isSeek ? std::bit_width(static_cast<unsigned>(m_leastFastBatch)) - 1 : 0;
        const BigInt step = m_run->step
                            << std::max({speed.power, leastPower, std::min(doublings, greatestPower)});
        if (!m_stepEnd || *m_stepEnd <= generation || *m_stepEnd - generation > step) {
            m_stepEnd = generation + step;
            ++m_stepsMade;
        }
        batch = *m_stepEnd - generation;
    }
    if (batch > 0)
        batch -= (generation + batch - *m_first) % m_run->step;
    return m_run->until ? std::max<BigInt>(0, std::min<BigInt>(batch, *m_run->until - generation)) : batch;
}

void StepScheduler::batchTook(const BigInt& generations, Clock::duration time, bool interrupted)
{
    if (m_run->speed.kind == Speed::Kind::Paced)
        m_pacer.batchTook(saturate((generations + m_run->step - 1) / m_run->step), time, interrupted);
}

} // namespace lifechain
