#include "core/engines/Engine.h"

#include "core/engines/AutoEngine.h"
#include "core/engines/EngineError.h"
#include "core/engines/dense/DenseEngine.h"
#include "core/engines/dense/PatchEngine.h"
#include "core/engines/hashlife/HashEngine.h"
#include "core/engines/tiles/TileEngine.h"

namespace lifechain {
namespace {

template <typename Made>
EngineResult asEngine(Result<std::unique_ptr<Made>> made)
{
    LIFECHAIN_CHECK(made);
    return std::unique_ptr<Engine>(std::move(*made));
}

} // namespace

EngineResult makeEngine(const Pattern& pattern, const EngineOptions& options, std::stop_token stop)
{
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
            return asEngine(TileEngine::make(setup, pattern, stop));
        if (options.kind == EngineKind::HashLife)
            return asEngine(hashlife::HashEngine::make(setup, pattern, stop));
        return makeAutoEngine(setup, pattern, stop);
    } catch (const std::bad_alloc&) {
        return fail(CommonError::OutOfMemory);
    }
}

} // namespace lifechain
