// A spatial game, a vector of cells at a time. `SpatialGame::judge` is the plain twin.
//
// A cell's *rank* is its score, gathered from the payoffs, above a byte that holds its state counted
// backwards. The greatest rank in a 3×3 square then names both the best score and the lowest state that has
// it. Only the three rows of ranks that a row of cells needs are kept.
#include "core/engines/range/SpatialKernel.h"

#include "core/engines/kernel/Kernels.h"

#include <algorithm>
#include <cstring>

// Highway compiles the rest of this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/range/SpatialKernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifechain::range::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, 16> ranks;
constexpr hn::Rebind<std::uint8_t, decltype(ranks)> states;

/// Ranks the cells of a row of the window, but for its first and last.
void rankRow(const SpatialTask& task, int row, std::int32_t* ranked)
{
    const auto statesAt = [&task](int x, int y) {
        return hn::PromoteTo(ranks, hn::LoadU(states, task.window[y] + x));
    };
    for (int x = 0; x < task.width + 2; x += static_cast<int>(hn::Lanes(ranks))) {
        const auto own = statesAt(x + 1, row);
        const auto ownRow = hn::ShiftLeft<8>(own);
        auto score = hn::Zero(ranks);
        for (int y = row - 1; y <= row + 1; ++y) {
            for (int across = 0; across < 3; ++across)
                score = hn::Add(
                    score, hn::GatherIndex(ranks, task.payoffs, hn::Or(ownRow, statesAt(x + across, y))));
        }
        hn::StoreU(hn::Or(hn::ShiftLeft<8>(score), hn::Xor(own, hn::Set(ranks, 255))), ranks, ranked + x);
    }
}

void chooseRow(const std::array<std::int32_t*, 3>& ranked, int width, State* chosen)
{
    const auto lowByte = hn::Set(ranks, 255);
    for (int x = 0; x < width; x += static_cast<int>(hn::Lanes(ranks))) {
        const auto own = hn::LoadU(ranks, ranked[1] + x + 1);
        auto best = own;
        for (const std::int32_t* const row : ranked) {
            for (int across = 0; across < 3; ++across)
                best = hn::Max(best, hn::LoadU(ranks, row + x + across));
        }
        const auto copied = hn::IfThenElse(hn::Gt(best, hn::Or(own, lowByte)), best, own);
        hn::StoreU(hn::DemoteTo(states, hn::AndNot(copied, lowByte)), states, chosen + x);
    }
}

Box stepGame(const SpatialTask& task)
{
    const std::ptrdiff_t stride = paddedLength(task.width + 2);
    auto* const first = reinterpret_cast<std::int32_t*>(task.scratch);
    std::array ranked{first, first + stride, first + 2 * stride};
    auto* const chosen = reinterpret_cast<State*>(first + 3 * stride);
    rankRow(task, 1, ranked[0]);
    rankRow(task, 2, ranked[1]);
    Box changed;
    for (int y = 0; y < task.height; ++y) {
        rankRow(task, y + 3, ranked[2]);
        chooseRow(ranked, task.width, chosen);
        ranked = {ranked[1], ranked[2], ranked[0]};
        State* const row = task.next[y];
        if (std::memcmp(row, chosen, task.width) == 0)
            continue;
        int left = 0;
        int right = task.width;
        while (row[left] == chosen[left])
            ++left;
        while (row[right - 1] == chosen[right - 1])
            --right;
        changed.include({left, y, right, y + 1});
        std::memcpy(row + left, chosen + left, right - left);
    }
    return changed;
}

} // namespace

SpatialKernel targetSpatialKernel()
{
    return stepGame;
}

} // namespace lifechain::range::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifechain::range {

HWY_EXPORT(targetSpatialKernel);

SpatialKernel bestSpatialKernel()
{
    // Called for its side effect: it applies the limit in LIFECHAIN_SIMD.
    kernel::bestKernels();
    return HWY_DYNAMIC_DISPATCH(targetSpatialKernel)();
}

} // namespace lifechain::range
#endif
