#pragma once

#include "core/session/Session.h"
#include "core/session/VoxelStamp.h"

namespace lifechain {

/// A pattern that is held by its middle, and can be turned, until it is put down.
class Paste
{
public:
    /// `margin` is the rectangle that it was copied with, if that is known. `atlas` is null on the plane. It
    /// fails with an `EditNote` if the pattern cannot go there.
    static Result<Paste> hold(const Pattern& pattern, const std::optional<Rect>& margin, const Atlas* atlas);

    const Rect& area() const { return m_stamp.area; }
    void moveTo(const Point& cell);
    /// `target` is the rule where it is to land.
    Result<> turn(Turn turn, const Rule& target);
    /// Where it would land, which is within the edges of a bounded grid. Fails if it does not fit.
    Result<Stamp> placed(const Grid& grid, const Atlas* atlas) const;
    /// What to draw: the same, or where it is held if it does not fit.
    Stamp shown(const Grid& grid, const Atlas* atlas) const { return placed(grid, atlas).value_or(m_stamp); }

    /// Whether the session takes on its rule, as an empty pattern under Life does.
    bool bringsItsRule(const Rule& present, const BigInt& population) const;
    /// Any other session notes that the rules differ. It is refused if a cell would lie off the grid.
    Result<> land(Session& session, PasteMode mode, bool maySetRule, const Monitor& monitor = {}) const;

private:
    Paste() = default;

    Result<> landVoxels(Session& session, PasteMode mode) const;

    /// Of a pattern in other dimensions, its shadow.
    Stamp m_stamp;
    Outline m_outline{Rect{0, 0, 1, 1}};
    Rule m_rule;
    std::optional<VoxelStamp> m_voxels;
    VolumeRule m_volumeRule;
    Point m_middle;
};

} // namespace lifechain
