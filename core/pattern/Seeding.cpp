#include "core/pattern/Seeding.h"

#include "core/pattern/CellsBuilder.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

namespace lifechain {
namespace {

/// 32 bits, each set with probability `chance`/256: every binary digit of the chance, least
/// first, either halves the probability (and) or halves what is missing from it (or).
std::uint32_t biasedBits(std::mt19937_64& random, unsigned chance)
{
    if (chance >= 256)
        return ~0U;
    std::uint32_t bits = 0;
    for (int digit = std::countr_zero(chance); digit < 8; ++digit) {
        const auto fair = static_cast<std::uint32_t>(random());
        bits = ((chance >> digit) & 1U) != 0 ? bits | fair : bits & fair;
    }
    return bits;
}

/// The glider's two shapes; with the eight symmetries they give every phase and heading.
constexpr std::array<std::array<std::pair<int, int>, 5>, 2> gliderShapes{{
    {{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}},
    {{{0, 0}, {2, 0}, {1, 1}, {2, 1}, {1, 2}}},
}};

} // namespace

Result<Cells> randomSoup(const Rect& area, double density, std::uint64_t seed, const Monitor& monitor)
{
    const auto chance = static_cast<unsigned>(std::lround(std::clamp(density, 0.0, 1.0) * 256));
    const std::int64_t width = saturate(area.width);
    const std::int64_t height = saturate(area.height);
    std::mt19937_64 random(seed);
    CellsBuilder builder;
    for (std::int64_t top = 0; top < height; top += blockSide) {
        if (!monitor.proceed(static_cast<double>(top) / static_cast<double>(height)))
            return fail(CommonError::Cancelled);
        for (std::int64_t left = 0; left < width; left += blockSide) {
            const std::uint32_t columns = width - left >= blockSide ? ~0U : (1U << (width - left)) - 1;
            BitPlane& rows = builder.block(left / blockSide, top / blockSide).low;
            for (int y = 0; y < blockSide && top + y < height; ++y)
                rows[y] = biasedBits(random, chance) & columns;
        }
    }
    return builder.finish(area.topLeft());
}

std::vector<CellEdit> scatterGliders(const Cells& existing, const Rect& area, int count, std::uint64_t seed)
{
    constexpr int gap = 2;
    constexpr int berth = 3 + 2 * gap;
    constexpr int triesPerGlider = 30;
    std::vector<CellEdit> added;
    if (area.width < berth || area.height < berth)
        return added;

    std::mt19937_64 random(seed);
    Cells taken = existing;
    for (int tries = count * triesPerGlider; tries > 0 && count > 0; --tries) {
        const Rect room{area.left + random() % (area.width - berth + 1),
                        area.top + random() % (area.height - berth + 1), berth, berth};
        if (!taken.clipped(room).empty())
            continue;
        const std::uint64_t choice = random();
        for (auto [x, y] : gliderShapes[choice & 1U]) {
            if ((choice & 2U) != 0)
                std::swap(x, y);
            added.push_back({{room.left + gap + ((choice & 4U) != 0 ? 2 - x : x),
                              room.top + gap + ((choice & 8U) != 0 ? 2 - y : y)},
                             1});
        }
        taken = taken.edited(std::span(added).last(gliderShapes[0].size()));
        --count;
    }
    return added;
}

} // namespace lifechain
