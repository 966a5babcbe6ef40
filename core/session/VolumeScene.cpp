#include "core/session/VolumeScene.h"

namespace lifechain {

void VolumeScene::setVolumeView(const VolumeView& volumeView)
{
    const bool roomChanged = volumeView.room != m_atlas.volumeView.room;
    m_atlas.volumeView = volumeView;
    if (roomChanged && m_volume && !m_isPinned)
        m_atlas.box = Atlas::boxAround(*m_volume, volumeView.room);
}

void VolumeScene::pinBox(const VoxelBox& box)
{
    m_atlas.box = box;
    m_isPinned = true;
}

void VolumeScene::see(const Volume& volume, const BigInt& generation, bool wasEdited)
{
    const bool isSameVolume = m_volume && m_volume->rule.dimensions == volume.rule.dimensions &&
                              m_volume->rule.torus == volume.rule.torus;
    const bool staysInBox = m_atlas.box.united(volume.cells.bounds().value_or(m_atlas.box)) == m_atlas.box;
    m_volume = volume;
    m_atlas.rule = volume.rule;
    if (!isSameVolume) {
        m_rows.clear();
        m_rowBytes = 0;
    }
    if (!m_isPinned && !(wasEdited && isSameVolume && staysInBox))
        m_atlas.box = Atlas::boxAround(volume, m_atlas.volumeView.room,
                                       isSameVolume ? std::optional(m_atlas.box) : std::nullopt);
    if (m_atlas.isLine())
        addRow(generation);
}

void VolumeScene::addRow(const BigInt& generation)
{
    constexpr std::size_t mostRowBytes = std::size_t{64} << 20;
    constexpr std::size_t bytesPerRow = 200;
    const auto drop = [this](auto row) {
        m_rowBytes -= bytesPerRow + row->second.bytes();
        m_rows.erase(row);
    };
    while (!m_rows.empty() && m_rows.rbegin()->first >= generation)
        drop(std::prev(m_rows.end()));
    m_rows.emplace(generation, m_volume->cells);
    m_rowBytes += bytesPerRow + m_volume->cells.bytes();
    while (m_rowBytes > mostRowBytes && m_rows.size() > 1)
        drop(m_rows.begin());
    m_atlas.firstRow = m_rows.begin()->first;
    m_atlas.lastRow = generation;
}

VolumeFrame VolumeScene::frame(Sample& sample) const
{
    const Region& region = sample.region;
    sample.dots.assign(static_cast<std::size_t>(region.width) * region.height, 0);
    VolumeFrame frame{m_atlas, m_volume->cells};
    if (const VolumeView& volumeView = m_atlas.volumeView; volumeView.shownAxes() < m_atlas.rule.dimensions) {
        const auto unshown =
            std::span(volumeView.axes).first(m_atlas.rule.dimensions).subspan(volumeView.shownAxes());
        frame.cells.forEach([&](const Voxel& cell) {
            frame.hidden +=
                std::ranges::any_of(unshown, [&](int axis) { return cell[axis] != volumeView.fixed[axis]; })
                    ? 1
                    : 0;
        });
    }
    if (m_atlas.isLine()) {
        const auto end = m_rows.lower_bound(region.topLeft.y + (BigInt(region.height) << region.shift));
        for (auto row = m_rows.lower_bound(region.topLeft.y); row != end; ++row)
            m_atlas.draw(row->second, sample, row->first);
        for (const auto& row : m_rows) {
            if (const auto bounds = row.second.bounds(); bounds && !m_isPinned)
                frame.atlas.box = frame.atlas.box.united(*bounds);
        }
    } else if (m_atlas.isSliced()) {
        m_atlas.draw(frame.cells, sample);
    } else if (m_atlas.volumeView.kind == VolumeView::Kind::Projection) {
        frame.deepest = m_atlas.project(frame.cells, sample);
    }
    return frame;
}

} // namespace lifechain
