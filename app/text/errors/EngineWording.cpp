#include "app/text/errors/Wording.h"

#include "core/engines/EngineError.h"

namespace lifechain {

QString Wording::of(EngineError code)
{
    switch (code) {
    case EngineError::NeedsBoundedGrid:
        return tr("The dense engine runs only a bounded grid, such as B3/S23:T64,48, and this pattern is on "
                  "the unbounded plane. Use the engine “auto”, “tiles” or “hashlife”.");
    case EngineError::NeedsPlane:
        return tr("The %1 engine runs only the unbounded plane, and this pattern is on a bounded grid. Use "
                  "the engine “auto” or “dense”.");
    case EngineError::ExtraStates:
        return tr("The pattern has cells in states that its rule does not have.");
    case EngineError::TooFarApart:
        return tr("The cells are too far apart to run: they must lie within 2^%1 cells of each other.");
    case EngineError::TooManyBlocks:
        return tr("The pattern is too large to run: it occupies more than %1 squares of 32×32 cells.");
    case EngineError::NeedsMemory:
        return tr("Running the pattern needs at least %1 MiB of memory, and the limit is %2 MiB.");
    case EngineError::DoesNotFit:
        return tr("The pattern does not fit the memory limit of %1 MiB.");
    case EngineError::OutgrewMemory:
        return tr(
            "The run stopped at generation %1, because the pattern outgrew the memory limit of %2 MiB.");
    case EngineError::LeftVolume:
        return tr(
            "The run stopped at generation %1, because a cell is %2 from the origin, where space ends.");
    case EngineError::OneEngineOnly:
        return tr("The engines “dense”, “tiles” and “hashlife” run only patterns of the plane. Use “auto”.");
    case EngineError::EditNeedsMemory:
        return tr("The edit was not made, because it would pass the memory limit of %1 MiB.");
    }
    return {};
}

} // namespace lifechain
