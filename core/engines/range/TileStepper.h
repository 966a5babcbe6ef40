#pragma once

#include "core/engines/Workers.h"
#include "core/engines/range/ByteTiles.h"
#include "core/engines/range/WindowStep.h"

#include <optional>
#include <span>

namespace lifechain::range {

/// Works out the `due` cells of tiles, on as many threads as that repays.
class TileStepper
{
public:
    TileStepper(const Rule& rule, int side, int threads);

    /// What each thread needs.
    std::size_t scratchBytes() const { return m_windowBytes + m_kernelBytes; }

    struct Generation {
        int parity;
        /// Whether the cell at the origin is upside down, under a rule for triangles.
        bool originIsUpsideDown;
        /// For the scratch of threads other than the caller's.
        std::uint64_t spareBytes;
        const std::stop_token& stop;
    };

    /// Overwrites the generation before with the one after, and sets each tile's `changed`. Returns false if
    /// it was stopped; then only some of the cells are written, and `changed` is as it was.
    bool step(const ByteTiles& tiles, std::span<ByteTile* const> due, const Generation& generation);

private:
    struct Job {
        ByteTile* tile;
        Box box;
        Box changed;
    };

    std::size_t threadsFor(std::span<ByteTile* const> due, std::uint64_t spareBytes);
    void listJobs(std::span<ByteTile* const> due, std::size_t threads);
    void run(Job& job, const ByteTiles& tiles, const Generation& generation, std::uint8_t* scratch) const;

    std::unique_ptr<const WindowStep> m_step;
    WindowStep::Margins m_margins;
    std::size_t m_windowBytes;
    std::size_t m_kernelBytes;
    std::vector<std::uint8_t> m_zeros;
    std::vector<ZeroedMemory> m_scratch;
    std::vector<Job> m_jobs;
    int m_threads;
    /// Made once there is work worth sharing, since even asking for the number of cores takes time.
    std::optional<Workers> m_workers;
};

} // namespace lifechain::range
