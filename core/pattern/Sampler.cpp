#include "core/pattern/Sampler.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace lifechain {
namespace {

/// Nodes up to 2^40 dots a side are placed with machine integers.
constexpr int smallNodeLevels = 40;

/// One byte for each dot of a block's row of dots.
using DotRow = std::array<std::uint8_t, blockSide>;

/// The densities of the dots, 2^Shift cells a side, whose top row is `rows[0]`. The cells of all the
/// dots are counted side by side in one word, the odd dots in its upper half for room to carry.
template <int Shift>
DotRow densities(const std::uint32_t* rows)
{
    constexpr int side = 1 << Shift;
    constexpr std::array evenFields{0x55555555U, 0x33333333U, 0x0f0f0f0fU, 0x00ff00ffU, 0x0000ffffU};
    std::uint64_t counts = 0;
    for (int row = 0; row < side; ++row) {
        std::uint32_t sums = rows[row];
        for (int level = 0; level < Shift; ++level)
            sums = (sums & evenFields[level]) + ((sums >> (1 << level)) & evenFields[level]);
        counts += (sums & evenFields[Shift]) | std::uint64_t{(sums >> side) & evenFields[Shift]} << 32;
    }
    DotRow dots{};
    for (int dot = 0; dot < blockSide / side; ++dot) {
        const auto count = (counts >> (dot % 2 * 32 + dot / 2 * 2 * side)) % (std::uint64_t{1} << (2 * side));
        dots[dot] = static_cast<std::uint8_t>((count * 255 + (side * side - 1)) >> (2 * Shift));
    }
    return dots;
}

} // namespace

Sampler::Sampler(const Region& region, const Point& origin)
    : m_sample{region, std::vector<std::uint8_t>(static_cast<std::size_t>(region.width) * region.height)}
    , m_originDot{(origin.x - region.topLeft.x) >> region.shift,
                  (origin.y - region.topLeft.y) >> region.shift}
    , m_originX(saturate(m_originDot.x))
    , m_originY(saturate(m_originDot.y))
    , m_density(region.shift >= blockLevel ? m_sample.dots.size() : 0)
{
}

Sampler::BlockRange Sampler::visible() const
{
    const Region& region = m_sample.region;
    const auto first = [&](const BigInt& dot) { return saturate((-dot << region.shift) >> blockLevel); };
    const auto end = [&](const BigInt& dot, int dots) {
        return saturate((((dots - dot) << region.shift) + (blockSide - 1)) >> blockLevel);
    };
    return {first(m_originDot.x), end(m_originDot.x, region.width), first(m_originDot.y),
            end(m_originDot.y, region.height)};
}

void Sampler::add(std::int64_t column, std::int64_t row, const Block& block)
{
    const int shift = std::min(m_sample.region.shift, 63);
    const std::int64_t x = m_originX + ((column * blockSide) >> shift);
    const std::int64_t y = m_originY + ((row * blockSide) >> shift);
    if (shift < blockLevel)
        addBlock(x, y, block);
    else
        addPopulation(x, y, countBits(block.occupied()));
}

Sample Sampler::finish()
{
    for (std::size_t dot = 0; dot < m_density.size(); ++dot) {
        if (m_density[dot] > 0)
            m_sample.dots[dot] = static_cast<std::uint8_t>(std::clamp(m_density[dot] * 255, 1.0F, 255.0F));
    }
    return std::move(m_sample);
}

Sample Sampler::sample(const Cells& cells, const Region& region)
{
    Sampler sampler(region, cells.origin());
    sampler.addLargeNode(cells.root(), sampler.m_originDot.x, sampler.m_originDot.y);
    return sampler.finish();
}

void Sampler::addLargeNode(const QuadPtr& node, const BigInt& x, const BigInt& y)
{
    if (!node)
        return;
    const Region& region = m_sample.region;
    const int levels = node->level - region.shift;
    if (levels <= smallNodeLevels) {
        addNode(node, saturate(x), saturate(y));
        return;
    }
    const BigInt half = BigInt(1) << (levels - 1);
    if (!Rect{x, y, half * 2, half * 2}.intersects({0, 0, region.width, region.height}))
        return;
    for (int index = 0; index < 4; ++index)
        addLargeNode(node->quadrants()[index], x + half * (index & 1), y + half * (index >> 1));
}

void Sampler::addNode(const QuadPtr& node, std::int64_t x, std::int64_t y)
{
    if (!node)
        return;
    const Region& region = m_sample.region;
    const int levels = node->level - region.shift;
    if (levels <= 0) {
        addPopulation(x, y, node->population);
        return;
    }
    const std::int64_t half = std::int64_t{1} << (levels - 1);
    if (x >= region.width || y >= region.height || x + 2 * half <= 0 || y + 2 * half <= 0)
        return;
    if (!node->isLeaf()) {
        for (int index = 0; index < 4; ++index)
            addNode(node->quadrants()[index], x + half * (index & 1), y + half * (index >> 1));
    } else {
        addBlock(x, y, node->block());
    }
}

void Sampler::addBlock(std::int64_t x, std::int64_t y, const Block& block)
{
    if (m_sample.region.shift > 0) {
        addPlane(x, y, block.occupied(), 0);
        return;
    }
    int stateBit = 0;
    addPlane(x, y, block.low, stateBit);
    for (const BitPlane& plane : block.high)
        addPlane(x, y, plane, ++stateBit);
}

void Sampler::addPlane(std::int64_t x, std::int64_t y, const BitPlane& bits, int stateBit)
{
    const Region& region = m_sample.region;
    const int shift = region.shift;
    const int dotsPerSide = blockSide >> shift;
    if (x >= region.width || y >= region.height || x + dotsPerSide <= 0 || y + dotsPerSide <= 0)
        return;
    const int firstColumn = static_cast<int>(std::max<std::int64_t>(0, -x));
    const int endColumn = static_cast<int>(std::min<std::int64_t>(dotsPerSide, region.width - x));
    const int endRow = static_cast<int>(std::min<std::int64_t>(dotsPerSide, region.height - y));
    const auto inView = static_cast<std::uint32_t>((std::uint64_t{1} << endColumn) - (1U << firstColumn));

    for (int row = static_cast<int>(std::max<std::int64_t>(0, -y)); row < endRow; ++row) {
        std::uint8_t* const dots = &m_sample.dots[(y + row) * region.width + x + firstColumn];
        if (shift == 0) {
            for (std::uint32_t live = (bits[row] & inView) >> firstColumn; live != 0; live &= live - 1)
                dots[std::countr_zero(live)] |= 1U << stateBit;
            continue;
        }
        static constexpr std::array byShift{densities<1>, densities<2>, densities<3>, densities<4>};
        const DotRow found = byShift[shift - 1](&bits[row << shift]);
        std::copy(found.begin() + firstColumn, found.begin() + endColumn, dots);
    }
}

void Sampler::addPopulation(std::int64_t x, std::int64_t y, double population)
{
    const Region& region = m_sample.region;
    if (population == 0 || x < 0 || y < 0 || x >= region.width || y >= region.height)
        return;
    const double density = std::min(1.0, std::ldexp(population, -2 * region.shift));
    m_density[y * region.width + x] +=
        std::max(static_cast<float>(density), std::numeric_limits<float>::min());
}

} // namespace lifechain
