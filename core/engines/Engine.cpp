#include "core/engines/Engine.h"

#include "core/engines/EngineError.h"
#include "core/engines/dense/DenseEngine.h"
#include "core/engines/tiles/TileEngine.h"

namespace lifechain {

Result<std::unique_ptr<Engine>> makeEngine(const Pattern& pattern, const EngineOptions& options,
                                           std::stop_token stop)
{
    const bool bounded = pattern.rule.grid().area().has_value();
    if (options.kind == EngineKind::Dense && !bounded)
        return fail(EngineError::NeedsBoundedGrid);
    if (options.kind == EngineKind::Tiles && bounded)
        return fail(EngineError::NeedsPlane);
    try {
        return bounded ? makeDenseEngine(pattern, options, stop) : makeTileEngine(pattern, options, stop);
    } catch (const std::bad_alloc&) {
        return fail(CommonError::OutOfMemory);
    }
}

} // namespace lifechain
