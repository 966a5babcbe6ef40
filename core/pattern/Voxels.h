#pragma once

#include "core/rules/VolumeRule.h"

#include <algorithm>
#include <bit>
#include <memory>
#include <span>
#include <utility>

namespace lifechain {

/// Up to 64 cells along x: bit n is the cell n to the right of `start`.
struct VoxelRow {
    Voxel start{};
    std::uint64_t bits = 0;

    bool operator==(const VoxelRow&) const = default;
};

/// The cells from `least` to `most` on every axis, both included.
struct VoxelBox {
    Voxel least{};
    Voxel most{};

    std::int64_t length(int axis) const { return std::int64_t{most[axis]} - least[axis] + 1; }
    bool contains(const Voxel& place) const;
    VoxelBox united(const VoxelBox& other) const;
    /// By `cells` at both ends of the first `dimensions` axes.
    VoxelBox grown(int cells, int dimensions) const;

    /// Visits the first cell of each part that spans the first `axes` axes.
    template <typename Visit>
    void forEachPart(int axes, Visit visit) const
    {
        for (Voxel at = least;;) {
            visit(std::as_const(at));
            int axis = axes;
            for (; axis < mostDimensions && at[axis] == most[axis]; ++axis)
                at[axis] = least[axis];
            if (axis == mostDimensions)
                return;
            ++at[axis];
        }
    }

    bool operator==(const VoxelBox&) const = default;
};

/// The live cells of a volume of up to six dimensions. Immutable, so copies are free.
class Voxels
{
public:
    Voxels() = default;
    /// The rows may start anywhere, overlap, and come in any order.
    explicit Voxels(std::vector<VoxelRow> rows);
    static Voxels of(std::span<const Voxel> cells);

    /// No row is empty, each starts at a multiple of 64, and they are sorted with x changing fastest.
    std::span<const VoxelRow> rows() const { return m_shared ? m_shared->rows : std::span<const VoxelRow>(); }
    bool empty() const { return !m_shared; }
    std::int64_t population() const { return m_shared ? m_shared->population : 0; }
    std::optional<VoxelBox> bounds() const
    {
        return m_shared ? std::optional(m_shared->bounds) : std::nullopt;
    }
    std::size_t bytes() const { return rows().size_bytes(); }
    bool at(const Voxel& place) const;

    /// In the order of the rows.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (const VoxelRow& row : rows()) {
            Voxel cell = row.start;
            for (std::uint64_t bits = row.bits; bits != 0; bits &= bits - 1) {
                cell[0] = row.start[0] + std::countr_zero(bits);
                visit(std::as_const(cell));
            }
        }
    }

    /// The result must lie within `limits::voxelCoordinate`.
    Voxels translated(const Voxel& by) const;
    /// A copy with the cells of `removed` taken out, and then those of `added` put in.
    Voxels changed(const Voxels& removed, const Voxels& added) const;
    /// Each cell where `rule.wrapped` puts it. Cells that meet become one.
    Voxels wrappedBy(const VolumeRule& rule) const;

    bool operator==(const Voxels& other) const
    {
        return m_shared == other.m_shared || std::ranges::equal(rows(), other.rows());
    }

private:
    struct Shared {
        std::vector<VoxelRow> rows;
        std::int64_t population = 0;
        VoxelBox bounds;
    };

    std::shared_ptr<const Shared> m_shared;
};

/// The rule and cells of a pattern in other dimensions than the plane's.
struct Volume {
    VolumeRule rule;
    /// On a torus they lie within it.
    Voxels cells;

    /// The whole of its torus, if it is on one.
    std::optional<VoxelBox> torusBox() const;
    /// These two evaluate one cell, to explain its next state to the user.
    int neighboursOf(const Voxel& cell) const;
    bool isAliveNext(const Voxel& cell) const;

    bool operator==(const Volume&) const = default;
};

} // namespace lifechain
