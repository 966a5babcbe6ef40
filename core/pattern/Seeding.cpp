#include "core/pattern/Seeding.h"

#include "core/pattern/CellsBuilder.h"
#include "core/pattern/Transforms.h"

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

Cells shapeOf(std::initializer_list<std::pair<int, int>> places)
{
    std::vector<CellEdit> cells;
    for (const auto& [x, y] : places)
        cells.push_back({{x, y}, 1});
    return Cells().edited(cells);
}

/// The shape in a random one of its eight orientations.
Stamp turnedAtRandom(const Cells& shape, std::mt19937_64& random)
{
    Stamp stamp = Stamp::of(shape);
    for (const Turn turn : {Turn::Clockwise, Turn::FlipX, Turn::FlipY}) {
        if ((random() & 1U) != 0)
            stamp = stamp.turned(turn);
    }
    return stamp;
}

} // namespace

Voxels randomVoxelsIn(const VoxelBox& box, double density, std::uint64_t seed)
{
    const auto chance = static_cast<unsigned>(std::lround(std::clamp(density, 0.0, 1.0) * 256));
    std::mt19937_64 random(seed);
    std::vector<VoxelRow> rows;
    box.forEachPart(1, [&](Voxel start) {
        for (; start[0] <= box.most[0]; start[0] += 32)
            rows.push_back(
                {start, biasedBits(random, chance) & ~0U >> std::max(0, 31 - (box.most[0] - start[0]))});
    });
    return Voxels(std::move(rows));
}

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

std::vector<CellEdit> scatterShapes(const Cells& existing, const Rect& area, std::span<const Cells> shapes,
                                    int count, std::uint64_t seed)
{
    constexpr int gap = 2;
    constexpr int triesPerShape = 30;
    std::mt19937_64 random(seed);
    std::vector<CellEdit> added;
    Cells taken = existing;
    for (int tries = count * triesPerShape; tries > 0 && count > 0 && !shapes.empty(); --tries) {
        const Stamp shape = turnedAtRandom(shapes[random() % shapes.size()], random);
        const BigInt width = shape.area.width + 2 * gap;
        const BigInt height = shape.area.height + 2 * gap;
        if (area.width < width || area.height < height)
            continue;
        const Rect room{area.left + random() % (area.width - width + 1),
                        area.top + random() % (area.height - height + 1), width, height};
        if (!taken.clipped(room).empty())
            continue;
        const std::vector<CellEdit> cells = shape.movedTo({room.left + gap, room.top + gap}).cells.list();
        added.insert(added.end(), cells.begin(), cells.end());
        taken = taken.edited(cells);
        --count;
    }
    return added;
}

std::vector<CellEdit> scatterGliders(const Cells& existing, const Rect& area, int count, std::uint64_t seed)
{
    // With the eight orientations, these two give every phase and heading.
    const std::array gliders{shapeOf({{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}),
                             shapeOf({{0, 0}, {2, 0}, {1, 1}, {2, 1}, {1, 2}})};
    return scatterShapes(existing, area, gliders, count, seed);
}

} // namespace lifechain
