#pragma once

#include "core/engines/volume/BoxKernel.h"
#include "core/pattern/Voxels.h"

namespace lifechain::volumes {

/// Cuts space into cells of one size, each of which can hold a brick. On a torus the last on an axis may be
/// short.
class Lattice
{
public:
    explicit Lattice(const VolumeRule& rule);

    int indexOf(int axis, std::int32_t coordinate) const;
    /// The first and the last coordinate of a lattice cell along an axis.
    std::pair<std::int32_t, std::int32_t> spanOf(int axis, int index) const;
    /// The number of lattice cells along an axis of a torus.
    int count(int axis) const { return (m_torus[axis] + m_pitch[axis] - 1) / m_pitch[axis]; }

private:
    Voxel m_torus;
    Voxel m_origin{};
    Voxel m_pitch{};
};

/// A box of cells as the kernel takes it: one word for each row along x.
class Brick
{
public:
    /// `frame` is at most 64 cells along x. The words are not cleared.
    explicit Brick(const VoxelBox& frame);
    static std::size_t wordsFor(const VoxelBox& frame);

    /// Changes the frame, reusing the memory if it is large enough.
    void reframe(const VoxelBox& frame);

    std::uint64_t* words() { return m_words.get(); }
    std::size_t wordCount() const { return m_count; }
    std::size_t bytes() const { return sizeof(Brick) + m_capacity * sizeof(std::uint64_t); }
    /// The words between neighbours on each axis, starting with the second axis.
    const std::ptrdiff_t* strides() const { return &m_strides[1]; }
    /// The box of valid cells. Words outside it are undefined.
    const VoxelBox& live() const { return m_live; }

    void clear();
    /// The row must lie within the frame.
    void add(const VoxelRow& row);
    /// Adds those of the other's cells that lie within the frame once they are moved by `shift`.
    void add(const Brick& other, const Voxel& shift, const kernel::BoxKernels& kernels);
    /// Makes `live` the least box around the cells of `inside`. False if there are none.
    bool trimTo(const VoxelBox& inside, const kernel::BoxKernels& kernels);

    std::int64_t population() const;
    void listRows(std::vector<VoxelRow>& rows) const;

private:
    std::ptrdiff_t wordOf(const Voxel& place) const;

    VoxelBox m_frame;
    VoxelBox m_live;
    std::array<std::ptrdiff_t, mostDimensions> m_strides{};
    std::size_t m_count = 0;
    std::size_t m_capacity = 0;
    std::unique_ptr<std::uint64_t[]> m_words;
};

} // namespace lifechain::volumes
