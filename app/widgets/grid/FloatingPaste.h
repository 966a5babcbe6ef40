#pragma once

#include "app/pattern/model/Editing.h"
#include "app/widgets/grid/GridPainter.h"
#include "core/pattern/Outline.h"
#include "core/session/VoxelStamp.h"

namespace lifechain {

/// A pattern that is held by its middle over the grid, until it is put down.
class FloatingPaste
{
public:
    FloatingPaste(const Pattern& pattern, const std::optional<Rect>& margin, const Point& at);

    const Rect& area() const { return m_stamp.area; }
    void moveTo(const Point& cell);
    /// `frame` shows where it is to land.
    Result<> turn(Turn turn, const Frame& frame);
    /// It stops at the edge of a bounded grid. False where it cannot land: it must fit, and a pattern in
    /// other dimensions needs a slice under it.
    bool landOn(Document& document, PasteMode mode) const;
    void paint(GridPainter& painter, const Frame& frame, PasteMode mode) const;

private:
    std::optional<Voxels> voxelsOn(const Frame& frame) const;

    /// Of a pattern in other dimensions, its shadow.
    Stamp m_stamp;
    Outline m_outline{Rect{0, 0, 1, 1}};
    Rule m_rule;
    std::optional<VoxelStamp> m_voxels;
    SpaceRule m_spaceRule;
    Point m_middle;
};

} // namespace lifechain
