// The kernel over rows of a bounded grid. Highway includes this once for each instruction set.
#if defined(LIFECHAIN_BANDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFECHAIN_BANDS_INL_H
#undef LIFECHAIN_BANDS_INL_H
#else
#define LIFECHAIN_BANDS_INL_H
#endif

#include "core/engines/kernel/Lookup-inl.h"
#include "core/engines/kernel/PairLookup-inl.h"
#include "core/engines/kernel/Selector-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace lifechain::kernel::HWY_NAMESPACE {

template <typename D>
HWY_INLINE Trio<hn::Vec<D>> trioAt(D lanes, const std::uint64_t* row)
{
    const auto centre = hn::LoadU(lanes, row);
    return {hn::Or(hn::ShiftLeft<1>(centre), hn::ShiftRight<63>(hn::LoadU(lanes, row - 1))), centre,
            hn::Or(hn::ShiftRight<1>(centre), hn::ShiftLeft<63>(hn::LoadU(lanes, row + 1)))};
}

/// Walks down one column of vectors, two rows at a time, with the sums above it in registers.
/// Each row's next states go to `to`, `toStride` words after the last row's.
template <typename Gates, typename D>
HWY_INLINE void walkColumn(D lanes, const Gates& gates, const Band& band, std::ptrdiff_t word,
                           std::uint64_t* to, std::ptrdiff_t toStride)
{
    const std::ptrdiff_t stride = band.stride;
    const std::ptrdiff_t ahead = band.rowsAhead * stride;
    const std::uint64_t* written = band.to + word;
    const std::uint64_t* from = band.from + word;
    auto above = trioAt(lanes, from - stride).sum();
    auto first = trioAt(lanes, from).sum();
    for (int rows = band.rows; rows > 0; rows -= 2) {
        const auto second = trioAt(lanes, from + stride).sum();
        hn::StoreU(nextStates(gates, lanes, hn::LoadU(lanes, from), above, first, second), lanes, to);
        if (rows == 1)
            break;
        // Hardware prefetching misses a walk down columns, so prefetch what the next band needs.
        for (const std::ptrdiff_t row : {ahead, ahead + stride}) {
            hwy::Prefetch(from + row);
            hwy::Prefetch(written + row);
        }
        const auto below = trioAt(lanes, from + 2 * stride).sum();
        hn::StoreU(nextStates(gates, lanes, hn::LoadU(lanes, from + stride), below, first, second), lanes,
                   to + toStride);
        above = second;
        first = below;
        from += 2 * stride;
        written += 2 * stride;
        to += 2 * toStride;
    }
}

template <typename D>
void walkColumnByTable(D lanes, const Circuit& circuit, const Band& band, std::ptrdiff_t word,
                       std::uint64_t* next)
{
    const std::uint64_t* from = band.from + word;
#if HWY_TARGET == HWY_AVX3_DL
    if constexpr (hn::MaxLanes(D()) > 1) {
        const PairTables tables(circuit);
        // The row after an odd last one is stepped for nothing, so any row may stand in below it.
        const auto rowAt = [&](int row) HWY_ATTR {
            return trioAt(lanes, from + std::min(row, band.rows) * band.stride);
        };
        for (int row = 0; row < band.rows; row += 2) {
            for (const auto& states :
                 tables.next(lanes, {rowAt(row - 1), rowAt(row), rowAt(row + 1), rowAt(row + 2)})) {
                hn::StoreU(states, lanes, next);
                next += hn::Lanes(lanes);
            }
        }
        return;
    }
#endif
    if (circuit.program.empty()) {
        Lookup<D>(circuit).step(
            band.rows, [&](int row) HWY_ATTR { return trioAt(lanes, from + row * band.stride); },
            [&](int /*row*/) HWY_ATTR { return hn::Not(hn::Zero(lanes)); }, next);
        return;
    }
    Selector<D> selector(circuit, next);
    using Row = typename Selector<D>::Row;
    Row above = trioAt(lanes, from - band.stride);
    Row middle = trioAt(lanes, from);
    for (int row = 0; row < band.rows; ++row) {
        const Row below = trioAt(lanes, from + (row + 1) * band.stride);
        selector.push(above, middle, below);
        above = middle;
        middle = below;
    }
    selector.flush();
}

/// Ages a column's cells and stores those inside the grid. Returns whether that changed any.
template <typename D>
bool finishColumn(D lanes, const Circuit& circuit, const Band& band, std::ptrdiff_t word,
                  const std::uint64_t* next)
{
    const auto inside = hn::LoadU(lanes, band.inside + word);
    auto changed = hn::Zero(lanes);
    const auto store = [&](hn::Vec<D> cells, std::uint64_t* to) HWY_ATTR {
        changed = hn::Or(changed, hn::Xor(cells, hn::LoadU(lanes, to)));
        hn::StoreU(hn::And(cells, inside), lanes, to);
    };
    const std::ptrdiff_t stride = band.stride;
    std::uint64_t* const to = band.to + word;
    if (const int rows = band.rows; circuit.layers == 1) {
        for (int row = 0; row < rows; ++row)
            store(hn::LoadU(lanes, next + row * hn::Lanes(lanes)), to + row * stride);
    } else {
        std::array<hn::Vec<D>, mostLayers> layers;
        for (int row = 0; row < rows; ++row) {
            for (int layer = 0; layer < circuit.layers; ++layer)
                layers[layer] = hn::LoadU(lanes, band.from + word + row * stride + layer * band.layerStride);
            ageCells(lanes, circuit, hn::LoadU(lanes, next + row * hn::Lanes(lanes)), layers.data(), 1);
            for (int layer = 0; layer < circuit.layers; ++layer)
                store(layers[layer], to + row * stride + layer * band.layerStride);
        }
    }
    return anyBit(lanes, hn::And(changed, inside));
}

template <typename D>
bool stepColumns(D lanes, const Band& band, const Circuit& circuit)
{
    constexpr auto width = static_cast<std::ptrdiff_t>(hn::MaxLanes(D()));
    alignas(64) std::array<std::uint64_t, bandRows * width> next;
    bool changed = false;
    if (circuit.kind == Circuit::Table) {
        for (std::ptrdiff_t word = 0; word < band.words; word += width) {
            walkColumnByTable(lanes, circuit, band, word, next.data());
            changed |= finishColumn(lanes, circuit, band, word, next.data());
        }
        return changed;
    }
    withGates(circuit, [&](const auto& gates) HWY_ATTR {
        for (std::ptrdiff_t word = 0; word < band.words; word += width) {
            // Once one change is seen, a column with nothing to age or to mask is written directly.
            const bool direct = changed && circuit.layers == 1 && ~band.inside[word + width - 1] == 0;
            walkColumn(lanes, gates, band, word, direct ? band.to + word : next.data(),
                       direct ? band.stride : width);
            if (!direct)
                changed |= finishColumn(lanes, circuit, band, word, next.data());
        }
    });
    return changed;
}

inline bool stepBand(const Band& band, const Circuit& circuit)
{
    if (band.narrow)
        return stepColumns(hn::CappedTag<std::uint64_t, 1>(), band, circuit);
    return stepColumns(hn::ScalableTag<std::uint64_t>(), band, circuit);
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
