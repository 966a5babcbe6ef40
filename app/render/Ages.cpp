#include "app/render/Ages.h"

#include <algorithm>

namespace lifechain {

void Ages::see(const Frame& frame)
{
    const Region& region = frame.sample.region;
    if (region.shift > 0 || frame.generation < m_generation)
        m_dots.clear();
    const auto passed = static_cast<int>(std::clamp<BigInt>(frame.generation - m_generation, 0, oldest));
    const std::int64_t across = saturate(region.topLeft.x - m_region.topLeft.x);
    const std::int64_t down = saturate(region.topLeft.y - m_region.topLeft.y);

    std::vector<std::int8_t> dots(region.shift > 0 ? 0 : frame.sample.dots.size());
    for (int y = 0; !dots.empty() && y < region.height; ++y) {
        const bool rowKnown = !m_dots.empty() && y + down >= 0 && y + down < m_region.height;
        for (int x = 0; x < region.width; ++x) {
            const bool known = rowKnown && x + across >= 0 && x + across < m_region.width;
            const int was = known ? m_dots[(y + down) * m_region.width + x + across] : 0;
            int now = 0;
            if (frame.sample.at(x, y) == 1)
                now = was > 0 ? std::min(was + passed, oldest) : 1;
            else if (was > 0)
                now = passed > 0 ? -1 : 0;
            else if (was < 0 && passed - was <= longestTrail)
                now = was - passed;
            dots[static_cast<std::size_t>(y) * region.width + x] = static_cast<std::int8_t>(now);
        }
    }
    m_dots = std::move(dots);
    m_region = region;
    m_generation = frame.generation;
}

} // namespace lifechain
