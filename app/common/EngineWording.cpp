#include "app/common/Wording.h"

#include "core/engines/EngineError.h"

namespace lifechain {

QString Wording::ofEngine(const Error& error)
{
    const auto code = error.as<EngineError>();
    if (!code)
        return {};
    switch (*code) {
    case EngineError::NeedsBoundedGrid:
        return tr("The dense engine runs only a torus, such as B3/S23:T64,48, and this pattern is on the "
                  "unbounded plane. Use the engine “auto” or “tiles”.");
    case EngineError::NeedsPlane:
        return tr("The tiles engine runs only the unbounded plane, and this pattern is on a torus. Use the "
                  "engine “auto” or “dense”.");
    case EngineError::NoSuchEngine:
        return tr("This version of Lifechain has no “%1” engine. Use “auto”, “dense” or “tiles”.");
    case EngineError::ExtraStates:
        return tr("The rule has only dead and live cells, but the pattern has other states too.");
    case EngineError::TooFarApart:
        return tr("The cells are too far apart to run: they must lie within 2^%1 cells of each other.");
    case EngineError::TooManyBlocks:
        return tr("The pattern is too large to run: it occupies more than %1 squares of 32×32 cells.");
    case EngineError::NeedsMemory:
        return tr("Running the pattern needs at least %1 MiB of memory, and the limit is %2 MiB.");
    case EngineError::OutgrewMemory:
        return tr(
            "The run stopped at generation %1, because the pattern outgrew the memory limit of %2 MiB.");
    case EngineError::EditNeedsMemory:
        return tr("The edit was not made, because it would pass the memory limit of %1 MiB.");
    }
    return {};
}

} // namespace lifechain
