#include "core/analysis/objects/PeriodGuess.h"

#include <algorithm>

namespace lifechain::analysis {

// Each phase of a period must grow by a steady amount, but not all by the same: a stream of spaceships that
// are in step swells and shrinks by more the longer it gets.
std::optional<PeriodGuess> guessPeriod(std::span<const std::int64_t> populations, std::int64_t shortest)
{
    const std::int64_t steps = std::ssize(populations) - 1;
    const auto ago = [&](std::int64_t age) { return populations[steps - age]; };
    PeriodGuess best{};
    for (std::int64_t period = 1; 3 * period <= steps && best.length < steps; ++period) {
        // A multiple of a period holds wherever that period does, so skip that part.
        const bool isMultiple = best.period > 0 && period % best.period == 0;
        std::int64_t age = isMultiple ? std::max<std::int64_t>(0, best.length + 1 - 2 * period) : 0;
        while (age + 2 * period <= steps &&
               ago(age) - ago(age + period) == ago(age + period) - ago(age + 2 * period))
            ++age;
        // A longer period must hold much further back than a shorter one, to rule out chance.
        const std::int64_t length = age - 1 + 2 * period;
        if (age > period && length > best.length + (best.period > 0 ? period : 0))
            best = {period, 0, length};
    }
    if (best.period == 0 || best.length < shortest)
        return std::nullopt;
    for (std::int64_t age = 0; age < best.period; ++age)
        best.growth += static_cast<double>(ago(age) - ago(age + best.period));
    best.growth /= static_cast<double>(best.period);
    return best;
}

} // namespace lifechain::analysis
