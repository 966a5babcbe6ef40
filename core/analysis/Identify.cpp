#include "core/analysis/Identify.h"

#include "core/analysis/objects/Evolution.h"
#include "core/analysis/objects/Inventory.h"
#include "core/analysis/objects/Names.h"
#include "core/analysis/volume/VolumeAnalysis.h"

#include <fmt/format.h>

#include <cmath>

namespace lifechain::analysis {
namespace {

void describeSource(const Destiny& destiny, Identity& identity)
{
    const Source& source = *destiny.source;
    identity.kind = source.move == Spot{} ? Identity::Kind::Gun : Identity::Kind::Puffer;
    identity.period = source.period;
    identity.displacement = {source.move.x, source.move.y};
    identity.growth = destiny.growth;
    for (const std::string& apgcode : source.products)
        identity.products.push_back({apgcode, std::string(nameOfCode(apgcode, destiny.dynamics))});
    if (identity.name.empty())
        identity.name = nameOfSource(destiny.start, source.period, destiny.dynamics);
}

/// For a pattern that comes back as a whole from its first generation.
void describeCycle(const Destiny& destiny, const Orbit& orbit, Identity& identity)
{
    using Kind = Identity::Kind;
    const bool stays = orbit.move == Spot{};
    identity.kind = stays ? (orbit.period == 1 ? Kind::StillLife : Kind::Oscillator) : Kind::Spaceship;
    identity.period = orbit.period;
    identity.displacement = {orbit.move.x, orbit.move.y};
    identity.heat = orbit.heat;

    // An apgcode says what cells do on the plane, and these may lean on an edge.
    const Dynamics plane = destiny.dynamics.onPlane();
    const Space& space = destiny.dynamics.space();
    const auto free = space.isPlane() ? orbit : Orbit::of(space.unwrapped(orbit.shape), plane, orbit.period);
    if (free && free->period == orbit.period && free->move == orbit.move) {
        identity.apgcode = apgcodeOf(*free, plane);
        identity.name = nameOfCode(identity.apgcode, plane);
    }
}

/// For objects that never meet, but whose common period is longer than the run that showed it.
void describePieces(const Destiny& destiny, Identity& identity, const std::stop_token& stop)
{
    constexpr std::int64_t mostWork = 20'000'000;
    const bool anyStays = !std::ranges::all_of(destiny.pieces, &Piece::moves);
    const Piece& first = destiny.pieces.front();
    BigInt period = 1;
    bool asOne = true;
    for (const Piece& piece : destiny.pieces) {
        asOne = asOne && piece.track().keepsPaceWith(first.track());
        if (piece.moves() != anyStays)
            period = lcm(period, BigInt(piece.specimen->orbit.period));
    }
    identity.period = period;
    if (!asOne)
        return;
    const std::int64_t times = saturate(period) / first.specimen->orbit.period;
    identity.displacement = {first.specimen->orbit.move.x * times, first.specimen->orbit.move.y * times};
    if (destiny.settlesAfter != 0)
        return;
    identity.kind = anyStays ? Identity::Kind::Oscillator : Identity::Kind::Spaceship;
    if (period * destiny.start.size() > mostWork)
        return;
    if (const auto orbit = Orbit::of(destiny.start, destiny.dynamics, saturate(period), stop))
        describeCycle(destiny, *orbit, identity);
}

void describeSettled(const Destiny& destiny, Identity& identity, const std::stop_token& stop)
{
    identity.finalPopulation = std::ssize(destiny.shapeAt(*destiny.settlesAfter));
    identity.kind = identity.finalPopulation == 0 ? Identity::Kind::Dies : Identity::Kind::Stabilises;
    if (destiny.cycle && destiny.settlesAfter == 0) {
        describeCycle(destiny, *destiny.cycle, identity);
    } else if (destiny.cycle) {
        identity.period = destiny.cycle->period;
        identity.displacement = {destiny.cycle->move.x, destiny.cycle->move.y};
    } else if (!destiny.pieces.empty()) {
        describePieces(destiny, identity, stop);
    }
    if (identity.kind != Identity::Kind::Stabilises)
        return;
    for (const CensusEntry& entry : inventoryOf(destiny, stop))
        identity.products.push_back({entry.apgcode, entry.name, std::ssize(entry.places)});
}

} // namespace

Result<Identity> identify(const Pattern& pattern, std::int64_t generations, const Monitor& monitor)
{
    if (pattern.volume())
        return identifyInSpace(pattern, generations, monitor);
    const auto destiny = destinyOf(pattern, generations, monitor);
    LIFECHAIN_CHECK(destiny);
    Identity identity;
    identity.generationsRun = destiny->generationsRun;
    identity.name = nameOfSeed(destiny->start, destiny->dynamics);
    if (destiny->source) {
        describeSource(*destiny, identity);
    } else if (destiny->settlesAfter) {
        identity.settlesAt = pattern.generation + *destiny->settlesAfter;
        describeSettled(*destiny, identity, monitor.stop);
    }
    if (monitor.stop.stop_requested())
        return fail(CommonError::Cancelled);
    return identity;
}

std::string growthLabel(const Identity& identity)
{
    std::vector<std::int64_t> distances(identity.displacement.size());
    std::ranges::transform(identity.displacement, distances.begin(),
                           [](std::int64_t cells) { return std::abs(cells); });
    std::ranges::sort(distances, std::greater());
    const std::int64_t period = saturate(identity.period.value());
    return fmt::format("yl{}_{}_{}", period, fmt::join(distances, "_"),
                       std::llround(identity.growth * static_cast<double>(period)));
}

} // namespace lifechain::analysis
