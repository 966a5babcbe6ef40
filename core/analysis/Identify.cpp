#include "core/analysis/Identify.h"

#include "core/analysis/objects/Fate.h"
#include "core/analysis/objects/Inventory.h"
#include "core/analysis/objects/Names.h"

#include <fmt/format.h>

#include <cmath>

namespace lifechain::analysis {
namespace {

void describeSource(const Fate& fate, Identity& identity)
{
    const Source& source = *fate.source;
    identity.kind = source.move == Spot{} ? Identity::Kind::Gun : Identity::Kind::Puffer;
    identity.period = source.period;
    identity.displacement = {source.move.x, source.move.y};
    identity.growth = fate.growth;
    for (const std::string& apgcode : source.products)
        identity.products.push_back({apgcode, std::string(nameOfCode(apgcode, fate.dynamics))});
    if (identity.name.empty())
        identity.name = nameOfSource(fate.start, source.period, fate.dynamics);
}

/// For a pattern that comes back as a whole from its first generation.
void describeCycle(const Fate& fate, const Orbit& orbit, Identity& identity)
{
    using Kind = Identity::Kind;
    const bool stays = orbit.move == Spot{};
    identity.kind = stays ? (orbit.period == 1 ? Kind::StillLife : Kind::Oscillator) : Kind::Spaceship;
    identity.period = orbit.period;
    identity.displacement = {orbit.move.x, orbit.move.y};
    identity.heat = orbit.heat;

    // An apgcode says what cells do on the plane, and these may lean on an edge.
    const Dynamics plane = fate.dynamics.onPlane();
    const Space& space = fate.dynamics.space();
    const auto free = space.isPlane() ? orbit : Orbit::of(space.unwrapped(orbit.shape), plane, orbit.period);
    if (free && free->period == orbit.period && free->move == orbit.move) {
        identity.apgcode = apgcodeOf(*free, plane);
        identity.name = nameOfCode(identity.apgcode, plane);
    }
}

/// For objects that never meet, but whose common period is longer than the run that showed it.
void describePieces(const Fate& fate, Identity& identity, const std::stop_token& stop)
{
    constexpr std::int64_t mostWork = 20'000'000;
    const bool anyStays = !std::ranges::all_of(fate.pieces, &Piece::moves);
    const Piece& first = fate.pieces.front();
    BigInt period = 1;
    bool asOne = true;
    for (const Piece& piece : fate.pieces) {
        asOne = asOne && piece.track().keepsPaceWith(first.track());
        if (piece.moves() != anyStays)
            period = lcm(period, BigInt(piece.specimen->orbit.period));
    }
    identity.period = period;
    if (!asOne)
        return;
    const std::int64_t times = saturate(period) / first.specimen->orbit.period;
    identity.displacement = {first.specimen->orbit.move.x * times, first.specimen->orbit.move.y * times};
    if (fate.settlesAfter != 0)
        return;
    identity.kind = anyStays ? Identity::Kind::Oscillator : Identity::Kind::Spaceship;
    if (period * fate.start.size() > mostWork)
        return;
    if (const auto orbit = Orbit::of(fate.start, fate.dynamics, saturate(period), stop))
        describeCycle(fate, *orbit, identity);
}

void describeSettled(const Fate& fate, Identity& identity, const std::stop_token& stop)
{
    identity.finalPopulation = std::ssize(fate.shapeAt(*fate.settlesAfter));
    identity.kind = identity.finalPopulation == 0 ? Identity::Kind::Dies : Identity::Kind::Stabilises;
    if (fate.cycle && fate.settlesAfter == 0) {
        describeCycle(fate, *fate.cycle, identity);
    } else if (fate.cycle) {
        identity.period = fate.cycle->period;
        identity.displacement = {fate.cycle->move.x, fate.cycle->move.y};
    } else if (!fate.pieces.empty()) {
        describePieces(fate, identity, stop);
    }
    if (identity.kind != Identity::Kind::Stabilises)
        return;
    for (const CensusEntry& entry : inventoryOf(fate, stop))
        identity.products.push_back({entry.apgcode, entry.name, std::ssize(entry.places)});
}

} // namespace

Result<Identity> identify(const Pattern& pattern, std::int64_t generations, const Monitor& monitor)
{
    const auto fate = fateOf(pattern, generations, monitor);
    LIFECHAIN_CHECK(fate);
    Identity identity;
    identity.generationsRun = fate->generationsRun;
    identity.name = nameOfSeed(fate->start, fate->dynamics);
    if (fate->source) {
        describeSource(*fate, identity);
    } else if (fate->settlesAfter) {
        identity.settlesAt = pattern.generation + *fate->settlesAfter;
        describeSettled(*fate, identity, monitor.stop);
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
