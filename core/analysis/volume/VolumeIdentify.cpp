// Each generation is moved to the origin and hashed. When a hash comes again, the pattern is run through that
// period once more and compared cell for cell, so the answer never rests on the hash. A pattern that has
// fallen into parts which fly apart never repeats as a whole, and stays unknown.

#include "core/analysis/AnalysisError.h"
#include "core/analysis/volume/VolumeAnalysis.h"
#include "core/engines/volume/VolumeEngine.h"

namespace lifechain::analysis {
namespace {

/// Identification gives up after this many rows of cells. Each generation also costs `rowsPerGeneration`.
constexpr std::int64_t mostRowsSeen = 20'000'000;
constexpr std::int64_t rowsPerGeneration = 200;

/// Cells moved to the origin, and the corner that they were moved from.
struct PlacedVoxels {
    Voxels shape;
    Voxel corner{};
};

/// On a torus a pattern begins after the widest gap along each axis.
std::int32_t startAround(const Voxels& cells, int axis, std::int64_t length)
{
    std::vector<std::int32_t> used;
    cells.forEach([&](const Voxel& cell) {
        if (used.empty() || used.back() != cell[axis])
            used.push_back(cell[axis]);
    });
    std::ranges::sort(used);
    std::int32_t start = used.front();
    std::int64_t widest = used.front() + length - used.back();
    for (std::size_t index = 1; index < used.size(); ++index) {
        if (const std::int64_t gap = std::int64_t{used[index]} - used[index - 1]; gap > widest) {
            widest = gap;
            start = used[index];
        }
    }
    return start;
}

PlacedVoxels placedAtOrigin(const Voxels& cells, const VolumeRule& rule)
{
    if (cells.empty())
        return {};
    Voxel corner = cells.bounds()->least;
    for (int axis = 0; rule.isTorus() && axis < rule.dimensions; ++axis)
        corner[axis] = startAround(cells, axis, rule.torus[axis]);
    Voxel back;
    std::ranges::transform(corner, back.begin(), std::negate());
    return {cells.translated(back).wrappedBy(rule), corner};
}

std::size_t hashOfVoxels(const Voxels& cells)
{
    std::size_t hash = 0;
    for (const VoxelRow& row : cells.rows()) {
        boost::hash_range(hash, row.start.begin(), row.start.end());
        boost::hash_combine(hash, row.bits);
    }
    return hash;
}

/// Fills in the period, the displacement and the heat, if the engine's pattern does come back after `period`.
Result<bool> confirmCycle(volumes::VolumeEngine& engine, const VolumeRule& rule, std::int64_t period,
                          Identity& identity, const std::stop_token& stop)
{
    Voxels cells = engine.cells();
    const PlacedVoxels first = placedAtOrigin(cells, rule);
    std::int64_t changes = 0;
    for (std::int64_t step = 0; step < period; ++step) {
        LIFECHAIN_CHECK(engine.advance(1, stop));
        const Voxels before = std::exchange(cells, engine.cells());
        changes += before.changed(cells, {}).population() + cells.changed(before, {}).population();
    }
    const PlacedVoxels last = placedAtOrigin(cells, rule);
    if (last.shape != first.shape)
        return false;
    Voxel moved;
    std::ranges::transform(last.corner, first.corner, moved.begin(), std::minus());
    moved = rule.wrapped(moved);
    identity.period = period;
    identity.displacement.assign(moved.begin(), moved.begin() + rule.dimensions);
    identity.heat = static_cast<double>(changes) / static_cast<double>(period);
    identity.finalPopulation = cells.population();
    identity.kind = moved != Voxel{} ? Identity::Kind::Spaceship
                    : period == 1    ? Identity::Kind::StillLife
                                     : Identity::Kind::Oscillator;
    return true;
}

} // namespace

Result<Identity> identifyInVolume(const Pattern& pattern, std::int64_t generations, const Monitor& monitor)
{
    const VolumeRule& rule = pattern.volume()->rule;
    const bool voidLives = rule.elementary.value_or(0) % 2 == 1;
    if (pattern.volume()->cells.empty() && !voidLives)
        return fail(AnalysisError::EmptyPattern);
    const auto engine = volumes::VolumeEngine::make(*pattern.volume(), 0);
    LIFECHAIN_CHECK(engine);

    Identity identity;
    boost::unordered_flat_map<std::size_t, std::int64_t> seenAt;
    for (std::int64_t rowsSeen = 0;;) {
        const std::int64_t now = identity.generationsRun = saturate((*engine)->generation());
        const Voxels cells = (*engine)->cells();
        if (cells.empty() && !voidLives)
            return Identity{.kind = Identity::Kind::Dies,
                            .settlesAt = pattern.generation + now,
                            .finalPopulation = 0,
                            .generationsRun = now};
        const auto [earlier, isNew] =
            seenAt.try_emplace(hashOfVoxels(placedAtOrigin(cells, rule).shape), now);
        if (!isNew) {
            const auto repeats = confirmCycle(**engine, rule, now - earlier->second, identity, monitor.stop);
            LIFECHAIN_CHECK(repeats);
            if (*repeats) {
                identity.settlesAt = pattern.generation + earlier->second;
                if (earlier->second > 0) {
                    identity.kind = Identity::Kind::Stabilises;
                    identity.heat.reset();
                }
                return identity;
            }
        }
        rowsSeen += rowsPerGeneration + std::ssize(cells.rows());
        const double share = static_cast<double>(rowsSeen) / mostRowsSeen /
                             std::max(1.0, static_cast<double>(generations) / defaultGenerations);
        if (now >= generations || share > 1 || cells.population() > limits::analysedCells)
            return identity;
        if (!monitor.proceed(std::max(share, static_cast<double>(now) / static_cast<double>(generations))))
            return fail(CommonError::Cancelled);
        LIFECHAIN_CHECK((*engine)->advance(1, monitor.stop));
    }
}

} // namespace lifechain::analysis
