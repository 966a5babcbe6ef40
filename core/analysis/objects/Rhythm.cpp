#include "core/analysis/objects/Rhythm.h"

#include <vector>

namespace lifechain::analysis {

// Knuth, Morris and Pratt's borders give the least period of every prefix of a sequence in one pass.
// The sequence here is the changes in population, newest first.
std::optional<Rhythm> rhythmOf(std::span<const std::int64_t> populations, std::int64_t shortest)
{
    const std::int64_t steps = std::ssize(populations) - 1;
    const auto change = [&](std::int64_t age) {
        return populations[steps - age] - populations[steps - age - 1];
    };
    std::vector<std::int64_t> borders(populations.size() + 1);
    std::optional<Rhythm> longest;
    for (std::int64_t length = 2, border = 0; length <= steps; ++length) {
        while (border > 0 && change(length - 1) != change(border))
            border = borders[border];
        border += change(length - 1) == change(border) ? 1 : 0;
        borders[length] = border;
        const std::int64_t period = length - border;
        if (length >= shortest && length >= 3 * period)
            longest = {period, populations[steps] - populations[steps - period], length};
    }
    return longest;
}

} // namespace lifechain::analysis
