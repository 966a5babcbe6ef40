#include "core/engines/Engine.h"

#include "core/base/Text.h"
#include "core/engines/AutoEngine.h"
#include "core/engines/EngineError.h"
#include "core/engines/bounded/BoundedEngine.h"
#include "core/engines/hashlife/HashEngine.h"
#include "core/engines/range/RangeEngine.h"
#include "core/engines/tiles/TiledEngine.h"
#include "core/engines/volume/VolumeEngine.h"
#include "core/games/GameError.h"
#include "core/games/SpatialGame.h"
#include "core/rules/file/RuleFinder.h"
#include "core/rules/range/RangeDefinition.h"
#include "core/rules/range/RangeError.h"

namespace lifechain {
namespace {

template <typename Base, typename Made>
Result<std::unique_ptr<Base>> madeAs(Result<std::unique_ptr<Made>> made)
{
    LIFECHAIN_CHECK(made);
    return std::unique_ptr<Base>(std::move(*made));
}

template <auto Make>
EngineResult makeAs(const EngineSetup& setup, const Pattern& pattern, const std::stop_token& stop)
{
    return madeAs<Engine>(Make(setup, pattern, stop));
}

EngineResult makeDense(const EngineSetup& setup, const Pattern& pattern, const std::stop_token& stop)
{
    if (setup.stateStep())
        return makeAs<makeTiledEngine>(setup, pattern, stop);
    return madeAs<Engine>(makeDenseOrPatchEngine(setup, pattern, stop));
}

EngineResult makeBest(const EngineSetup& setup, const Pattern& pattern, const std::stop_token& stop)
{
    // Where empty cells never change, as in WireWorld, a dead border makes no difference.
    const Grid::Kind kind = pattern.rule().grid().kind;
    const auto* fromFile = pattern.rule().as<FileRule>();
    if (kind == Grid::Kind::Unbounded ||
        (kind == Grid::Kind::Plane && fromFile && fromFile->diagram().keepsEmptyCells()))
        return makeAutoEngine(setup, pattern, stop);
    if (setup.stateStep())
        return makeAs<makeTiledEngine>(setup, pattern, stop);
    return makeBoundedEngine(setup, pattern, stop);
}

struct Registration {
    EngineKind kind;
    std::string_view name;
    /// The kinds of grid that the engine supports.
    bool unbounded;
    bool bounded;
    /// Whether it supports a `RangeRule` and a `SpatialRule`. All support the other kinds.
    bool longRange;
    EngineResult (*make)(const EngineSetup&, const Pattern&, const std::stop_token&);
};

constexpr auto engines = std::to_array<Registration>({
    {EngineKind::Auto, "auto", true, true, true, makeBest},
    {EngineKind::Dense, "dense", false, true, true, makeDense},
    {EngineKind::Tiles, "tiles", true, false, true, makeAs<makeTiledEngine>},
    {EngineKind::HashLife, "hashlife", true, false, false, makeAs<hashlife::HashEngine::make>},
    {EngineKind::StreamLife, "streamlife", true, false, false, makeAs<hashlife::HashEngine::makeForStreams>},
});

} // namespace

Result<> checkCanRun(const Rule& rule)
{
    if (const auto* missing = rule.as<MissingRule>())
        return fail(whyMissing(*missing));
    if (const auto* fromFile = rule.as<FileRule>();
        fromFile && fromFile->diagram().fillsEmptySpace() && !rule.grid().area())
        return fail(EngineError::FillsEmptySpace, field::Name{fromFile->name()});
    if (const auto* longRange = rule.as<RangeRule>()) {
        if (!RangeDefinition::runsOn(rule.grid()))
            return fail(RangeError::UnsupportedGrid, field::Rule{text::excerpt(rule.toString())});
        if (!rule.grid().area() && longRange->definition().fillsEmptySpace())
            return fail(RangeError::FillsThePlane, field::Rule{text::excerpt(rule.toString())});
    }
    if (rule.as<SpatialRule>() && !SpatialGame::runsOn(rule.grid()))
        return fail(GameError::UnsupportedGrid, field::Rule{text::excerpt(rule.toString())});
    return {};
}

std::vector<std::string_view> engineNames()
{
    std::vector<std::string_view> names;
    std::ranges::transform(engines, std::back_inserter(names), &Registration::name);
    return names;
}

EngineKind engineNamed(std::string_view name)
{
    const auto* found = std::ranges::find(engines, name, &Registration::name);
    return found == engines.end() ? EngineKind::Auto : found->kind;
}

EngineResult makeEngine(const Pattern& pattern, const EngineOptions& options, std::stop_token stop)
{
    LIFECHAIN_CHECK(checkIsPlane(pattern));
    const Registration& engine = *std::ranges::find(engines, options.kind, &Registration::kind);
    const bool isBounded = pattern.rule().grid().kind != Grid::Kind::Unbounded;
    if (isBounded ? !engine.bounded : !engine.unbounded)
        return isBounded ? fail(EngineError::NeedsPlane, field::Name{engine.name})
                         : fail(EngineError::NeedsBoundedGrid);
    const bool isLongRange = pattern.rule().as<RangeRule>() || pattern.rule().as<SpatialRule>();
    if (isLongRange && !engine.longRange)
        return fail(EngineError::NeedsRangeOne, field::Name{engine.name});
    LIFECHAIN_CHECK(checkCanRun(pattern.rule()));
    if (pattern.cells().highestState() >= pattern.rule().states())
        return fail(EngineError::ExtraStates);
    constexpr int cellsThatRepayEffort = 100'000;
    const Effort effort = pattern.population() > cellsThatRepayEffort ? Effort::Thorough : Effort::Quick;
    try {
        if (isLongRange)
            return makeRangeEngine(pattern, options, stop);
        return engine.make(EngineSetup(pattern.rule(), options, effort), pattern, stop);
    } catch (const std::bad_alloc&) {
        return fail(CommonError::OutOfMemory);
    }
}

Result<std::unique_ptr<Runner>> makeRunner(const Pattern& pattern, const EngineOptions& options,
                                           std::stop_token stop)
{
    if (!pattern.volume())
        return madeAs<Runner>(makeEngine(pattern, options, std::move(stop)));
    if (options.kind != EngineKind::Auto)
        return fail(EngineError::OneEngineOnly);
    return madeAs<Runner>(volumes::VolumeEngine::make(*pattern.volume(), pattern.generation, options));
}

} // namespace lifechain
