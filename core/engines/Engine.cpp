#include "core/engines/Engine.h"

#include "core/engines/AutoEngine.h"
#include "core/engines/EngineError.h"
#include "core/engines/dense/DenseEngine.h"
#include "core/engines/dense/PatchEngine.h"
#include "core/engines/hashlife/HashEngine.h"
#include "core/engines/ndim/SpaceEngine.h"
#include "core/engines/tiles/TileEngine.h"

namespace lifechain {
namespace {

template <typename Base, typename Made>
Result<std::unique_ptr<Base>> madeAs(Result<std::unique_ptr<Made>> made)
{
    LIFECHAIN_CHECK(made);
    return std::unique_ptr<Base>(std::move(*made));
}

} // namespace

EngineResult makeEngine(const Pattern& pattern, const EngineOptions& options, std::stop_token stop)
{
    LIFECHAIN_CHECK(checkIsPlane(pattern));
    const Grid& grid = pattern.rule.grid();
    const bool bounded = grid.kind != Grid::Kind::Unbounded;
    if (options.kind == EngineKind::Dense && !bounded)
        return fail(EngineError::NeedsBoundedGrid);
    if (options.kind != EngineKind::Dense && options.kind != EngineKind::Auto && bounded)
        return fail(EngineError::NeedsPlane, options.kind == EngineKind::Tiles ? "tiles" : "hashlife");
    try {
        const EngineSetup setup(pattern.rule, options);
        if (bounded && (!grid.area() || (options.kind == EngineKind::Auto && suitsPatchEngine(pattern))))
            return makePatchEngine(setup, pattern, stop);
        if (bounded)
            return makeDenseEngine(setup, pattern, stop);
        if (options.kind == EngineKind::Tiles)
            return madeAs<Engine>(TileEngine::make(setup, pattern, stop));
        if (options.kind == EngineKind::HashLife)
            return madeAs<Engine>(hashlife::HashEngine::make(setup, pattern, stop));
        return makeAutoEngine(setup, pattern, stop);
    } catch (const std::bad_alloc&) {
        return fail(CommonError::OutOfMemory);
    }
}

Result<std::unique_ptr<Runner>> makeRunner(const Pattern& pattern, const EngineOptions& options,
                                           std::stop_token stop)
{
    if (!pattern.volume)
        return madeAs<Runner>(makeEngine(pattern, options, std::move(stop)));
    if (options.kind != EngineKind::Auto)
        return fail(EngineError::OneEngineOnly);
    return madeAs<Runner>(ndim::SpaceEngine::make(*pattern.volume, pattern.generation, options));
}

} // namespace lifechain
