// The kernel over rows of a bounded grid. Highway includes this once for each instruction set.
#if defined(LIFECHAIN_BANDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFECHAIN_BANDS_INL_H
#undef LIFECHAIN_BANDS_INL_H
#else
#define LIFECHAIN_BANDS_INL_H
#endif

#include "core/engines/kernel/Circuit-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace lifechain::kernel::HWY_NAMESPACE {

template <typename D>
HWY_INLINE auto sumOfRow(D lanes, const std::uint64_t* row)
{
    const auto centre = hn::LoadU(lanes, row);
    const auto left = hn::Or(hn::ShiftLeft<1>(centre), hn::ShiftRight<63>(hn::LoadU(lanes, row - 1)));
    const auto right = hn::Or(hn::ShiftRight<1>(centre), hn::ShiftLeft<63>(hn::LoadU(lanes, row + 1)));
    return add(left, centre, right);
}

/// Walks down each column of vectors, two rows at a time, with the sums above it in registers.
template <typename Gates, typename D>
void stepColumns(const Band& band, const Circuit& circuit, D lanes)
{
    const Gates gates(circuit);
    const std::ptrdiff_t stride = band.stride;
    const std::ptrdiff_t ahead = band.rowsAhead * stride;
    for (std::ptrdiff_t word = 0; word < band.words; word += hn::Lanes(lanes)) {
        const std::uint64_t* from = band.from + word;
        std::uint64_t* to = band.to + word;
        auto above = sumOfRow(lanes, from - stride);
        auto first = sumOfRow(lanes, from);
        for (int rows = band.rows; rows > 0; rows -= 2) {
            const auto second = sumOfRow(lanes, from + stride);
            hn::StoreU(nextStates(gates, lanes, hn::LoadU(lanes, from), above, first, second), lanes, to);
            if (rows == 1)
                break;
            // The CPU does not foresee a walk in columns, so it is told what the next band needs.
            for (const std::ptrdiff_t row : {ahead, ahead + stride}) {
                hwy::Prefetch(from + row);
                hwy::Prefetch(to + row);
            }
            const auto below = sumOfRow(lanes, from + 2 * stride);
            hn::StoreU(nextStates(gates, lanes, hn::LoadU(lanes, from + stride), below, first, second), lanes,
                       to + stride);
            above = second;
            first = below;
            from += 2 * stride;
            to += 2 * stride;
        }
    }
}

template <typename Gates>
void stepBandWith(const Band& band, const Circuit& circuit)
{
    if (band.narrow)
        stepColumns<Gates>(band, circuit, hn::CappedTag<std::uint64_t, 1>());
    else
        stepColumns<Gates>(band, circuit, hn::ScalableTag<std::uint64_t>());
}

inline void stepBand(const Band& band, const Circuit& circuit)
{
    if (circuit.isLife)
        stepBandWith<LifeGates>(band, circuit);
    else
        stepBandWith<AnyRuleGates>(band, circuit);
}

inline std::uint64_t countBits(const std::uint64_t* words, std::size_t count)
{
    const hn::ScalableTag<std::uint64_t> lanes;
    auto totals = hn::Zero(lanes);
    std::size_t index = 0;
    for (; index + hn::Lanes(lanes) <= count; index += hn::Lanes(lanes))
        totals = hn::Add(totals, hn::PopulationCount(hn::LoadU(lanes, words + index)));
    std::uint64_t total = hn::GetLane(hn::SumOfLanes(lanes, totals));
    for (; index < count; ++index)
        total += hwy::PopCount(words[index]);
    return total;
}

} // namespace lifechain::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
