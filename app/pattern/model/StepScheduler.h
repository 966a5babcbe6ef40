#pragma once

#include "app/pattern/model/Pacer.h"
#include "app/workspace/Speed.h"
#include "core/base/BigInt.h"

#include <optional>

namespace lifechain {

struct Run {
    Speed speed;
    /// The run stops by itself at this generation.
    std::optional<BigInt> until;
    /// The speed counts steps of so many generations, and no generation between two steps is shown for long.
    BigInt step = 1;
    /// Only arriving matters, so steps may be longer than the speed says.
    bool isSeek = false;
};

/// Turns a run into batches of generations, by the clock for a paced speed and otherwise in whole steps.
class StepScheduler
{
public:
    using Clock = Pacer::Clock;

    /// Pass nullopt to stop the run. Replacing one run with another keeps the pacer's timing.
    void setRun(const std::optional<Run>& run, Clock::time_point now);
    bool isRunning() const { return m_run.has_value(); }
    bool hasArrived(const BigInt& generation) const;
    /// The generation that a run must go back to if it is stopped now, in the middle of a step.
    std::optional<BigInt> lastWholeStep(const BigInt& generation) const;
    Pacer& pacer() { return m_pacer; }
    /// Takes `Engine::leastFastRun`.
    void setLeastFastBatch(int generations);

    /// The generations to advance now; none if it is too early.
    BigInt takeBatch(const BigInt& generation, Clock::time_point now);
    void batchTook(const BigInt& generations, Clock::duration time, bool interrupted);

private:
    std::optional<Run> m_run;
    Pacer m_pacer;
    /// Where the step under way ends, so that one that was interrupted is finished and not begun again.
    std::optional<BigInt> m_stepEnd;
    int m_stepsMade = 0;
    int m_leastFastBatch = 1;
    /// Where the run's first batch began. Steps are counted from there.
    std::optional<BigInt> m_first;
};

} // namespace lifechain
