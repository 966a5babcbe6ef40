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
    /// The coordinate to look at on each axis that is not shown.
    Voxel fixed{};
    /// The margin of empty cells around the pattern.
    int room = 2;

    /// For `Solid`. The angles are in radians.
    double yaw = 0.6;
    double pitch = 0.45;
    double zoom = 1;
    /// Cells beyond this on the third axis are cut away.
    std::optional<std::int32_t> cut;

    /// How many of `axes` are shown or, in a projection, summed over.
    int shownAxes() const { return kind == Kind::Slices ? 4 : kind == Kind::Solid ? 3 : mostDimensions; }

    bool operator==(const VolumeView&) const = default;
};

/// Lays the slices of a box of a volume side by side on the plane, so that the plane's views and tools work
/// on them too. The first slice's corner is at (0, 0). A 1D pattern is one row, at y = its generation.
struct Atlas {
    /// Empty cells between slices.
    static constexpr int gap = 2;
    /// The highest value of a projection's dot.
    static constexpr int projectionLevels = 12;

    VolumeRule rule;
    VolumeView volumeView;
    VoxelBox box;
    /// For a 1D pattern, the generations that its diagram spans.
    BigInt firstRow;
    BigInt lastRow;

    /// A box that holds the pattern with a margin. `box` is kept if it does so and is not far too large.
    static VoxelBox boxAround(const Volume& volume, int room, const std::optional<VoxelBox>& box = {});

    bool isLine() const { return rule.dimensions == 1; }
    bool isSliced() const { return volumeView.kind == VolumeView::Kind::Slices || isLine(); }
    /// The box's length along `volumeView.axes[place]`.
    std::int64_t length(int place) const { return box.length(volumeView.axes[place]); }
    /// The distance from one slice to the next, across (0) or down (1).
    std::int64_t pitch(int place) const { return length(place) + gap; }
    /// How many slices there are across (0) or down (1). In 3D a long row of them wraps, as a line of text
    /// does.
    std::int64_t count(int place) const;
    /// A slice's offsets on the third and fourth axes; nullopt beyond the end of a wrapped row.
    std::optional<std::pair<std::int64_t, std::int64_t>> offsetsOf(std::int64_t column,
                                                                   std::int64_t row) const;
    Rect bounds() const;
    /// The slices that reach into `area`, as their columns and rows.
    Rect slicesIn(const Rect& area) const;
    Rect sliceAt(std::int64_t column, std::int64_t row) const;

    /// Both return nullopt for a cell that is not shown, or for a place that shows no single cell.
    std::optional<Point> placeOf(const Voxel& cell) const;
    std::optional<Voxel> cellAt(const Point& place) const;

    /// Convert the shown cells from a volume to the plane, and back.
    Cells laidOut(const Voxels& cells) const;
    Voxels gathered(const Cells& cells) const;

    /// Adds the cells to a sample of this atlas. Those of a 1D pattern go on `row`.
    void draw(const Voxels& cells, Sample& sample, const BigInt& row = 0) const;
    /// Like `draw`, for a projection, with dots from 1 to `projectionLevels`. Returns the greatest count.
    std::int64_t project(const Voxels& cells, Sample& sample) const;
};

} // namespace lifechain
