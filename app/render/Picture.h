#pragma once

#include "app/render/FrameRenderer.h"

namespace lifechain {

/// A view of one rectangle of cells, for pictures that are made without a window. One thread at a time may
/// use it.
class Camera
{
public:
    /// Shows `area` in the middle of `size`, as large as fits, with cells of at most `largestCell` pixels.
    Camera(const Rule& rule, const Rect& area, QSize size, int largestCell, const GridTheme& theme);
    /// The same, on a canvas that is no larger than `area` needs.
    static Camera cropped(const Rule& rule, const Rect& area, QSize size, int largestCell,
                          const GridTheme& theme);

    const Viewport& viewport() const { return m_viewport; }
    /// Goes on from what another view has seen.
    void setAges(Ages ages) { m_ages = std::move(ages); }

    /// `sample` is of the viewport's region. Cells age, and twinkle, from one to the next.
    void see(Sample sample, const BigInt& generation, std::optional<VolumeFrame> space = {});
    /// Both are of what was last seen. The palette must not outlive that.
    QImage picture() const;
    Palette palette() const { return {m_frame, m_theme, {&m_ages, m_tick}}; }

private:
    Frame m_frame;
    GridTheme m_theme;
    Viewport m_viewport;
    Ages m_ages;
    int m_tick = -1;
};

/// Its cells; in other dimensions, the places on x and y that have any.
Cells shadowOf(const Pattern& pattern);

/// The whole pattern, in device pixels. It costs what the size costs, on any thread.
QImage thumbnailOf(const Pattern& pattern, QSize size, const GridTheme& theme);

} // namespace lifechain
