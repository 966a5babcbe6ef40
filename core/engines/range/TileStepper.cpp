#include "core/engines/range/TileStepper.h"

#include <atomic>

namespace lifechain::range {

TileStepper::TileStepper(const Rule& rule, int side, int threads)
    : m_step(WindowStep::of(rule, side))
    , m_margins(m_step->margins())
    , m_windowBytes(paddedLength(side + m_margins.left + m_margins.right) *
                    (side + m_margins.above + m_margins.below))
    , m_kernelBytes(m_step->scratchBytes())
    , m_zeros(paddedLength(side + m_margins.left + m_margins.right))
    , m_threads(threads)
{
}

std::size_t TileStepper::threadsFor(std::span<ByteTile* const> due, std::uint64_t spareBytes)
{
    // About 20 µs of work. Less than that is done before another thread could begin.
    constexpr std::int64_t workPerThread = 1 << 19;
    std::int64_t cells = 0;
    for (const ByteTile* tile : due)
        cells += tile->due.area();
    const auto shares = static_cast<std::uint64_t>(cells * m_step->cost() / workPerThread);
    if (m_threads == 1 || shares < 2)
        return 1;
    if (!m_workers)
        m_workers.emplace(m_threads);
    return std::min<std::uint64_t>(
        {shares, static_cast<std::uint64_t>(m_workers->count()), 1 + spareBytes / scratchBytes()});
}

/// With few tiles, each is cut into bands. Every band sums its own margins, so none is cut very thin.
void TileStepper::listJobs(std::span<ByteTile* const> due, std::size_t threads)
{
    const int wanted = threads > 1 && due.size() < 4 * threads ? static_cast<int>(threads) : 1;
    const int thinnest = std::max(ScratchLayout::batch, m_margins.above / 2);
    m_jobs.clear();
    for (ByteTile* const tile : due) {
        const Box& box = tile->due;
        const int height =
            wanted == 1 ? box.height() : std::max(thinnest, (box.height() + wanted - 1) / wanted);
        for (int top = box.top; top < box.bottom; top += height)
            m_jobs.push_back({tile, {box.left, top, box.right, std::min(top + height, box.bottom)}});
    }
}

void TileStepper::run(Job& job, const ByteTiles& tiles, const Generation& generation,
                      std::uint8_t* scratch) const
{
    const Area area = tiles.areaOf(*job.tile, job.box);
    const Area seen{area.left - m_margins.left, area.top - m_margins.above,
                    area.width + m_margins.left + m_margins.right,
                    area.height + m_margins.above + m_margins.below};
    const Rows<std::uint8_t> window{scratch + m_kernelBytes, paddedLength(seen.width)};
    // In reading order, each piece overwrites what the one before it spilt.
    tiles.forEachPiece(seen, [&](const Piece& piece) {
        Rows<const State> states{m_zeros.data(), 0};
        const ByteTile* const tile = piece.key == job.tile->key ? job.tile : tiles.find(piece.key);
        if (tile && piece.isOnGrid && !tile->used.empty()) {
            const Rows<State> cells = tiles.rows(*tile, generation.parity, piece.box);
            states = {cells.first, cells.stride};
        }
        m_step->evaluate(states, {window[piece.y] + piece.x, window.stride}, piece.box.width(),
                         piece.box.height());
    });
    const Rows<State> present = tiles.rows(*job.tile, generation.parity, job.box);
    const Box changed =
        m_step->step({.width = area.width,
                      .height = area.height,
                      .window = {window.first, window.stride},
                      .present = {present.first, present.stride},
                      .next = tiles.rows(*job.tile, 1 - generation.parity, job.box),
                      .parity = generation.parity,
                      .startsUpsideDown = ((area.left + area.top) % 2 != 0) != generation.originIsUpsideDown,
                      .scratch = scratch,
                      .stop = generation.stop});
    job.changed = changed.moved(job.box.left, job.box.top);
}

bool TileStepper::step(const ByteTiles& tiles, std::span<ByteTile* const> due, const Generation& generation)
{
    const std::size_t threads = threadsFor(due, generation.spareBytes);
    listJobs(due, threads);
    if (m_scratch.size() > 1 + generation.spareBytes / scratchBytes())
        m_scratch.resize(threads);
    while (m_scratch.size() < threads)
        m_scratch.emplace_back(scratchBytes());

    if (threads == 1) {
        for (std::size_t at = 0; at < m_jobs.size() && !generation.stop.stop_requested(); ++at)
            run(m_jobs[at], tiles, generation, m_scratch[0].as<std::uint8_t>());
    } else {
        std::atomic<std::size_t> dealt = 0;
        m_workers->share([&](std::size_t thread) {
            for (std::size_t at = 0;
                 thread < threads && !generation.stop.stop_requested() && (at = dealt++) < m_jobs.size();)
                run(m_jobs[at], tiles, generation, m_scratch[thread].as<std::uint8_t>());
        });
    }
    if (generation.stop.stop_requested())
        return false;
    for (ByteTile* const tile : due)
        tile->changed = {};
    for (const Job& job : m_jobs)
        job.tile->changed.include(job.changed);
    return true;
}

} // namespace lifechain::range
