#pragma once

#include "core/engines/Engine.h"
#include "core/engines/Workers.h"
#include "core/engines/volume/Brick.h"

#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

namespace lifechain::volumes {

/// Runs a pattern in one to six dimensions.
///
/// Space is cut along a lattice, and each lattice cell with live cells in it has a brick, which is trimmed to
/// them. For a generation, each brick is grown by a cell and handed to the lattice cells that it then
/// touches, round the edges of a torus too. Each of those gathers what it was handed into one box, and the
/// kernel steps that. So time and memory follow the occupied region, and the boxes can go to any thread in
/// any order.
class VolumeEngine : public Runner
{
public:
    static Result<std::unique_ptr<VolumeEngine>> make(const Volume& volume, const BigInt& generation,
                                                      const EngineOptions& options = {});

    Result<> run(const BigInt& generations, const Monitor& monitor) override;
    BigInt generation() const override { return m_generation; }
    BigInt population() const override;
    void update(Pattern& pattern) const override;
    Voxels cells() const;

private:
    /// One lattice cell's share of a generation.
    struct Job {
        /// The cells that may live.
        VoxelBox box;
        /// The index of its last source, or -1. The others are linked through `Source::earlier`.
        int source = -1;
    };
    struct Source {
        const Brick* brick = nullptr;
        Voxel shift{};
        int earlier = -1;
    };
    /// Scratch space that a thread reuses from job to job.
    struct Bench {
        Brick gathered{{}};
        std::vector<std::uint64_t> scratch;
        kernel::BoxStep step;
    };

    VolumeEngine(const VolumeRule& rule, BigInt generation, const EngineOptions& options);

    Result<> load(const Voxels& cells);
    Job& jobAt(const Voxel& index, const VoxelBox& box);
    void handOut(const Brick& brick);
    /// Plans the next generation's jobs, and returns how many words they need.
    Result<std::size_t> plan();
    bool fits(double bytes) const { return bytes <= static_cast<double>(m_memoryBytes); }
    bool work(const Job& job, Bench& bench, std::unique_ptr<Brick>& made) const;
    Result<> step(const std::stop_token& stop);

    VolumeRule m_rule;
    Lattice m_lattice;
    kernel::BoxKernels m_kernels = kernel::bestBoxKernels();
    kernel::BoxRule m_boxRule;
    /// The neighbours' offsets. Empty for the Moore neighbourhood, which the kernel sums directly.
    std::vector<Voxel> m_offsets;
    std::uint64_t m_memoryBytes;
    BigInt m_generation;

    std::vector<std::unique_ptr<Brick>> m_bricks;
    /// The bricks of the generation before, whose memory is used again.
    std::vector<std::unique_ptr<Brick>> m_spares;
    boost::unordered_flat_map<Voxel, int, boost::hash<Voxel>> m_jobIndex;
    std::vector<Job> m_jobs;
    std::vector<Source> m_sources;
    Workers m_workers;
    std::vector<Bench> m_benches;
};

} // namespace lifechain::volumes
