#include "core/engines/Stepping.h"

#include "core/base/Limits.h"
#include "core/engines/EngineError.h"

#include <fmt/core.h>

#include <cmath>

namespace lifechain {

Result<BlockList> twoStateBlocks(const Cells& cells)
{
    if (const auto box = cells.bounds(); box && msb(std::max(box->width, box->height)) >= engineSpanBits)
        return fail(EngineError::TooFarApart, engineSpanBits);
    auto list = cells.blocks();
    if (!list)
        return fail(EngineError::TooManyBlocks, limits::blocks);
    if (std::ranges::any_of(list->blocks,
                            [](const PlacedBlock& placed) { return !placed.block->high.empty(); }))
        return fail(EngineError::ExtraStates);
    return std::move(*list);
}

Result<> checkTwoStates(std::span<const CellEdit> edits)
{
    if (std::ranges::any_of(edits, [](const CellEdit& edit) { return edit.state > 1; }))
        return fail(EngineError::ExtraStates);
    return {};
}

std::string mebibytes(std::uint64_t bytes)
{
    // In whole thousandths, rounded up, so that nothing reads as 0 or in powers of ten.
    return fmt::format("{}", std::ceil(static_cast<double>(bytes) / (1 << 20) * 1000) / 1000);
}

} // namespace lifechain
