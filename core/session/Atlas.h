#pragma once

#include "core/pattern/Pattern.h"
#include "core/pattern/Sampler.h"

namespace lifechain {

/// How the user has chosen to look at a pattern in other dimensions.
struct VolumeView {
    enum class Kind { Slices, Solid, Projection };

    Kind kind = Kind::Slices;
    /// In order: across, down, from slice to slice across (or in depth), from slice to slice down, and the
    /// rest.
    std::array<int, mostDimensions> axes{0, 1, 2, 3, 4, 5};
    /// By axis: where to look on those that are not shown.
    Voxel fixed{};
    /// Empty cells around the pattern.
    int room = 2;

    /// For `Solid`. The angles are in radians.
    double yaw = 0.6;
    double pitch = 0.45;
    double zoom = 1;
    /// Cells beyond this on the third axis are cut away.
    std::optional<std::int32_t> cut;

    /// How many of `axes` are shown, or are added up.
    int shownAxes() const { return kind == Kind::Slices ? 4 : kind == Kind::Solid ? 3 : mostDimensions; }

    bool operator==(const VolumeView&) const = default;
};

/// Lays the slices of a box of space side by side on the plane, so that whatever shows and edits the plane
/// serves for them too. The first slice's corner is at (0, 0). A line is laid out as one row, at y = its
/// generation.
struct Atlas {
    /// Between slices.
    static constexpr int gap = 2;
    /// The most that a projection's dot can be.
    static constexpr int projectionLevels = 12;

    VolumeRule rule;
    VolumeView volumeView;
    VoxelBox box;
    /// Of a line: the generations that its diagram spans.
    BigInt firstRow;
    BigInt lastRow;

    /// `box` made to hold the pattern with room around it. One that still does, and is not far too large, is
    /// kept.
    static VoxelBox boxAround(const Volume& volume, int room, const std::optional<VoxelBox>& box = {});

    bool isLine() const { return rule.dimensions == 1; }
    bool isSliced() const { return volumeView.kind == VolumeView::Kind::Slices || isLine(); }
    /// Along the `place`th of the sight's axes.
    std::int64_t length(int place) const { return box.length(volumeView.axes[place]); }
    /// From one slice to the next, across (0) or down (1).
    std::int64_t pitch(int place) const { return length(place) + gap; }
    /// How many slices there are across (0) or down (1). In 3D a long row of them wraps, as a line of text
    /// does.
    std::int64_t count(int place) const;
    /// The slice's offsets on the third and the fourth axis; nothing beyond the end of a row that has
    /// wrapped.
    std::optional<std::pair<std::int64_t, std::int64_t>> offsetsOf(std::int64_t column,
                                                                   std::int64_t row) const;
    Rect bounds() const;
    /// The slices that reach into `area`, as their columns and rows.
    Rect slicesIn(const Rect& area) const;
    Rect sliceAt(std::int64_t column, std::int64_t row) const;

    /// Nothing for a cell that is not shown, or for a place that shows no one cell.
    std::optional<Point> placeOf(const Voxel& cell) const;
    std::optional<Voxel> cellAt(const Point& place) const;

    /// The cells that are shown, and the other way round.
    Cells laidOut(const Voxels& cells) const;
    Voxels gathered(const Cells& cells) const;

    /// Adds the cells to a sample of this atlas; a line's go on `row`.
    void draw(const Voxels& cells, Sample& sample, const BigInt& row = 0) const;
    /// The same for a projection, whose dots run from 1 to `projectionLevels`. Gives the greatest count.
    std::int64_t project(const Voxels& cells, Sample& sample) const;
};

} // namespace lifechain
