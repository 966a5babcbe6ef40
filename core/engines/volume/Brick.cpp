#include "core/engines/volume/Brick.h"

#include "core/engines/Stepping.h"

#include <numeric>

namespace lifechain::volumes {
namespace {

/// With a rim cell at each end, a row fills a 64-bit word.
constexpr int widestRow = 62;
/// A brick's side on the other axes, by dimensions. A brick and its sums should fit a core's own cache.
constexpr std::array<int, mostDimensions + 1> longestSide{0, 1, 254, 64, 22, 10, 7};

} // namespace

Lattice::Lattice(const VolumeRule& rule)
    : m_torus(rule.torus)
{
    m_pitch.fill(1);
    for (int axis = 0; axis < rule.dimensions; ++axis) {
        m_pitch[axis] = axis == 0 ? widestRow : longestSide[rule.dimensions];
        // Long lines along y are copied and added at the least cost, and in 3D no sums are stored.
        if (axis == 1 && rule.dimensions == 3)
            m_pitch[axis] *= 2;
        if (rule.isTorus())
            m_pitch[axis] = (m_torus[axis] + count(axis) - 1) / count(axis);
        // A small pattern near the origin then lies in one brick.
        m_origin[axis] = -((rule.isTorus() ? m_torus[axis] : m_pitch[axis]) / 2);
    }
}

int Lattice::indexOf(int axis, std::int32_t coordinate) const
{
    return static_cast<int>(floorDivide(coordinate - m_origin[axis], m_pitch[axis]));
}

std::pair<std::int32_t, std::int32_t> Lattice::spanOf(int axis, int index) const
{
    const std::int32_t first = m_origin[axis] + index * m_pitch[axis];
    const std::int32_t end = first + m_pitch[axis];
    return {first, (m_torus[axis] > 0 ? std::min(end, m_origin[axis] + m_torus[axis]) : end) - 1};
}

Brick::Brick(const VoxelBox& frame)
{
    reframe(frame);
}

std::size_t Brick::wordsFor(const VoxelBox& frame)
{
    std::size_t count = 1;
    for (int axis = 1; axis < mostDimensions; ++axis)
        count *= frame.length(axis);
    return count;
}

void Brick::reframe(const VoxelBox& frame)
{
    m_frame = m_live = frame;
    m_count = 1;
    for (int axis = 1; axis < mostDimensions; ++axis) {
        m_strides[axis] = static_cast<std::ptrdiff_t>(m_count);
        m_count *= frame.length(axis);
    }
    if (m_count + kernel::BoxStep::slack > m_capacity) {
        m_capacity = m_count + kernel::BoxStep::slack;
        m_words = std::make_unique_for_overwrite<std::uint64_t[]>(m_capacity);
    }
}

std::ptrdiff_t Brick::wordOf(const Voxel& place) const
{
    std::ptrdiff_t word = 0;
    for (int axis = 1; axis < mostDimensions; ++axis)
        word += (place[axis] - m_frame.least[axis]) * m_strides[axis];
    return word;
}

void Brick::clear()
{
    std::fill_n(m_words.get(), m_count + kernel::BoxStep::slack, 0);
}

void Brick::add(const VoxelRow& row)
{
    m_words[wordOf(row.start)] |= row.bits << (row.start[0] - m_frame.least[0]);
}

void Brick::add(const Brick& other, const Voxel& shift, const kernel::BoxKernels& kernels)
{
    VoxelBox shared;
    for (int axis = 0; axis < mostDimensions; ++axis) {
        shared.least[axis] = std::max(other.m_live.least[axis] + shift[axis], m_frame.least[axis]);
        shared.most[axis] = std::min(other.m_live.most[axis] + shift[axis], m_frame.most[axis]);
    }
    const int indent = other.m_frame.least[0] + shift[0] - m_frame.least[0];
    shared.forEachPart(3, [&](const Voxel& at) {
        Voxel source;
        std::ranges::transform(at, shift, source.begin(), std::minus());
        kernels.addShifted({&m_words[wordOf(at)], m_strides[2]},
                           {&other.m_words[other.wordOf(source)], other.m_strides[2]}, shared.length(2),
                           shared.length(1), indent);
    });
}

bool Brick::trimTo(const VoxelBox& inside, const kernel::BoxKernels& kernels)
{
    std::optional<VoxelBox> found;
    std::uint64_t usedZ = 0;
    std::array<std::uint64_t, longestSide[2] + kernel::BoxStep::slack> usedByY;
    const std::span rows(usedByY.data(), inside.length(1));
    std::fill_n(usedByY.begin(), rows.size() + kernel::BoxStep::slack, 0);
    inside.forEachPart(3, [&](const Voxel& at) {
        const std::uint64_t used = kernels.addLines(rows.data(), {&m_words[wordOf(at)], m_strides[2]},
                                                    inside.length(2), inside.length(1));
        usedZ |= used;
        if (used != 0)
            found = found.value_or(VoxelBox{at, at}).united({at, at});
    });
    if (!found)
        return false;
    m_live = *found;
    const auto setSpan = [this](int axis, std::int32_t start, std::uint64_t used) {
        m_live.least[axis] = start + std::countr_zero(used);
        m_live.most[axis] = start + 63 - std::countl_zero(used);
    };
    setSpan(0, m_frame.least[0], std::reduce(rows.begin(), rows.end(), std::uint64_t{0}, std::bit_or()));
    setSpan(2, inside.least[2], usedZ);
    m_live.least[1] =
        inside.least[1] + static_cast<int>(std::ranges::find_if(rows, std::identity()) - rows.begin());
    m_live.most[1] =
        inside.most[1] -
        static_cast<int>(std::find_if(rows.rbegin(), rows.rend(), std::identity()) - rows.rbegin());
    return true;
}

std::int64_t Brick::population() const
{
    std::int64_t total = 0;
    m_live.forEachPart(2, [&](const Voxel& at) {
        for (const std::uint64_t word : std::span(&m_words[wordOf(at)], m_live.length(1)))
            total += word == 0 ? 0 : std::popcount(word);
    });
    return total;
}

void Brick::listRows(std::vector<VoxelRow>& rows) const
{
    m_live.forEachPart(2, [&](Voxel at) {
        at[0] = m_frame.least[0];
        for (const std::uint64_t word : std::span(&m_words[wordOf(at)], m_live.length(1))) {
            if (word != 0)
                rows.push_back({at, word});
            ++at[1];
        }
    });
}

} // namespace lifechain::volumes
