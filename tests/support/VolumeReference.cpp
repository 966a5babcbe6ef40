#include "tests/support/VolumeReference.h"

namespace lifechain::test {

VolumeReference::VolumeReference(const Volume& volume, const VoxelBox& box)
    : m_rule(volume.rule)
    , m_box(box)
{
    box.forEachPart(0, [&](const Voxel& cell) { m_cells.push_back(volume.cells.at(cell) ? 1 : 0); });
}

void VolumeReference::advance()
{
    const int dimensions = m_rule.dimensions;
    const auto width = static_cast<std::size_t>(m_box.length(0));
    std::vector<std::uint8_t> next;
    next.reserve(m_cells.size());
    std::vector<int> counts(width);
    const VoxelBox around = VoxelBox().grown(1, dimensions);
    m_box.forEachPart(1, [&](const Voxel& start) {
        std::ranges::fill(counts, 0);
        around.forEachPart(0, [&](const Voxel& offset) {
            const auto differing = mostDimensions - std::ranges::count(offset, 0);
            const bool isMoore = m_rule.neighbours == VolumeRule::Neighbours::Moore;
            if (!m_rule.elementary &&
                (isMoore ? differing == 0 : differing != static_cast<int>(m_rule.neighbours)))
                return;
            std::size_t row = 0;
            for (int axis = dimensions - 1; axis > 0; --axis) {
                const std::int64_t length = m_box.length(axis);
                row = row * length + (start[axis] + offset[axis] - m_box.least[axis] + length) % length;
            }
            const int weight = m_rule.elementary ? 1 << (1 - offset[0]) : 1;
            for (std::size_t x = 0; x < width; ++x) {
                const std::size_t beside = x + offset[0];
                counts[x] +=
                    weight * m_cells[row * width + (beside < width ? beside : (beside + width) % width)];
            }
        });
        for (const int count : counts) {
            const bool lives = m_rule.elementary
                                   ? (*m_rule.elementary >> count & 1) != 0
                                   : (m_cells[next.size()] != 0 ? m_rule.survival : m_rule.birth)[count];
            next.push_back(lives ? 1 : 0);
        }
    });
    m_cells = std::move(next);
}

Voxels VolumeReference::cells() const
{
    std::vector<Voxel> live;
    std::size_t index = 0;
    m_box.forEachPart(0, [&](const Voxel& cell) {
        if (m_cells[index++] != 0)
            live.push_back(cell);
    });
    return Voxels::of(live);
}

} // namespace lifechain::test
