// History, Super and Investigator, a vector of cells at a time. `MarkedRule::next` is the plain twin.
//
// Each of the three asks two things about a cell's neighbours: what the base rule makes of those that count
// as alive, and whether any is in one of a few sets of states. The first is a lookup by byte shuffles. For
// the second, each state is looked up as a byte of flags, and the neighbours' flags are ORed together.
#include "core/engines/states/MarkedKernel.h"

#include "core/engines/kernel/Kernels.h"

#include <cstring>

// Highway compiles the rest of this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/states/MarkedKernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifechain::kernel::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

MarkedKernel targetMarkedKernel()
{
    return nullptr;
}

#else
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int rowCells = 32;
constexpr hn::CappedTag<std::uint8_t, rowCells> bytes;
using Bytes = hn::Vec<decltype(bytes)>;
using Which = hn::Mask<decltype(bytes)>;

struct alignas(16) ByState {
    std::array<std::uint8_t, 32> entries{};

    /// With `value` ORed into the entries of these states.
    constexpr ByState with(std::uint8_t value, std::initializer_list<int> states) const
    {
        ByState table = *this;
        for (const int state : states)
            table.entries[state] |= value;
        return table;
    }
};

HWY_INLINE Bytes all(int value)
{
    return hn::Set(bytes, static_cast<std::uint8_t>(value));
}

HWY_INLINE Which is(Bytes values, int value)
{
    return hn::Eq(values, all(value));
}

HWY_INLINE Which hasNone(Bytes values, int bits)
{
    return is(hn::And(values, all(bits)), 0);
}

HWY_INLINE Bytes lookUp16(const std::uint8_t* table, Bytes index)
{
    return hn::TableLookupBytes(hn::LoadDup128(bytes, table), index);
}

HWY_INLINE Bytes lookUp32(const std::uint8_t* table, Bytes index)
{
#if HWY_TARGET == HWY_AVX3_DL
    return Bytes{_mm256_maskz_permutexvar_epi8(~0U, index.raw, hn::LoadU(bytes, table).raw)};
#else
    const Bytes low = hn::And(index, all(15));
    return hn::IfThenElse(hasNone(index, 16), lookUp16(table, low), lookUp16(table + 16, low));
#endif
}

HWY_INLINE Bytes lookUp(const ByState& table, Bytes states)
{
    return lookUp32(table.entries.data(), states);
}

struct History {
    using Flags = std::array<Bytes, 1>;

    static HWY_INLINE Flags flagsOf(Bytes states)
    {
        return {hn::VecFromMask(bytes, is(states, MarkedRule::wall))};
    }
    static HWY_INLINE Bytes counted(Bytes states) { return hn::And(states, all(1)); }
    static HWY_INLINE Bytes asSeenBy(Bytes /*centres*/, Bytes triples) { return triples; }

    static HWY_INLINE Bytes next(Bytes states, Which lives, const Flags& around)
    {
        // Eight entries for a cell that is dead next, and eight for one that is alive.
        static constexpr ByState outcomes{{0, 2, 2, 4, 4, 4, 6, 0, 1, 1, 1, 3, 3, 5, 6}};
        const Which isKilled = hn::TestBit(hn::And(states, around[0]), all(1));
        return lookUp16(outcomes.entries.data(),
                        hn::Add(states, hn::IfThenElseZero(hn::AndNot(isKilled, lives), all(8))));
    }
};

struct Super {
    /// Walls and labels; a bit for each live state up to 11; and one for each from 13.
    using Flags = std::array<Bytes, 3>;
    enum Flag : std::uint8_t { Wall = 1, Live = 2, Is14 = 4, Is18 = 8, Is20 = 16, Is22 = 32 };

    static constexpr ByState bitOfEachOddState(int first, int last)
    {
        ByState table;
        for (int state = first; state <= last; state += 2)
            table.entries[state] = 1U << (state - first) / 2;
        return table;
    }

    static HWY_INLINE Flags flagsOf(Bytes states)
    {
        static constexpr auto marks = ByState()
                                          .with(Wall, {6})
                                          .with(Live, {1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25})
                                          .with(Is14, {14})
                                          .with(Is18, {18})
                                          .with(Is20, {20})
                                          .with(Is22, {22});
        static constexpr ByState low = bitOfEachOddState(1, 11);
        static constexpr ByState high = bitOfEachOddState(13, 25);
        return {lookUp(marks, states), lookUp(low, states), lookUp(high, states)};
    }

    static HWY_INLINE Bytes counted(Bytes states) { return hn::And(states, all(1)); }
    static HWY_INLINE Bytes asSeenBy(Bytes /*centres*/, Bytes triples) { return triples; }

    static HWY_INLINE Bytes bornAmong(Bytes low, Bytes high)
    {
        constexpr int three = 2;
        constexpr int seven = 8;
        static constexpr ByState byNibble{
            {0, 13, 15, 0, 17, 0, 0, 0, 19, 0, 0, 0, 0, 0, 0, 0, 0, 21, 23, 0, 25}};
        const Bytes colour = hn::Or(lookUp16(byNibble.entries.data(), hn::And(high, all(15))),
                                    lookUp16(&byNibble.entries[16], hn::ShiftRight<4>(high)));
        const Bytes besideSeven = hn::AndNot(all(seven), low);
        const Which noColour = is(high, 0);
        const Which oneColour = hn::AndNot(noColour, is(hn::And(high, hn::Sub(high, all(1))), 0));

        Bytes born =
            hn::IfThenElse(hn::AndNot(is(hn::Or(low, high), 0), is(besideSeven, 0)), all(13), all(1));
        born = hn::IfThenElse(hn::And(noColour, is(besideSeven, 16)), all(9), born);
        born = hn::IfThenElse(hn::And(noColour, is(besideSeven, 32)), all(11), born);
        return hn::IfThenElse(hn::And(oneColour, hasNone(low, ~three)), colour, born);
    }

    static HWY_INLINE Bytes next(Bytes states, Which lives, const Flags& around)
    {
        static constexpr ByState ifDead{
            {0, 2, 2, 4, 4, 4, 6, 8, 8, 10, 10, 12, 12, 0, 0, 0, 16, 0, 18, 0, 20, 0, 22, 0, 24}};
        // 0 where the parents decide.
        static constexpr ByState ifAlive{
            {0, 1, 0, 3, 3, 5, 6, 7, 7, 9, 0, 11, 0, 13, 0, 15, 0, 17, 0, 19, 0, 21, 0, 23, 0, 25}};
        static constexpr auto triggers =
            ByState().with(Live | Is14, {16, 24}).with(Is18, {20, 24}).with(Is20, {22}).with(Is22, {18});
        static constexpr auto ifTriggered =
            ByState().with(14, {16}).with(18, {20, 24}).with(20, {22}).with(22, {18});

        const Which isWalled = hn::TestBit(around[0], all(Wall));
        const Bytes dead = hn::IfThenElse(is(hn::And(lookUp(triggers, states), around[0]), 0),
                                          lookUp(ifDead, states), lookUp(ifTriggered, states));
        const Bytes kept = lookUp(ifAlive, states);
        const Bytes alive = hn::IfThenElse(is(kept, 0), bornAmong(around[1], around[2]), kept);
        const Which isKilled = hn::And(isWalled, hn::TestBit(states, all(1)));
        const Which isErased = hn::Or(hn::Or(is(states, 7), is(states, 8)), is(hn::Min(states, all(13)), 13));
        return hn::IfThenZeroElse(hn::And(isWalled, isErased),
                                  hn::IfThenElse(hn::AndNot(isKilled, lives), alive, dead));
    }
};

struct Investigator {
    using Flags = std::array<Bytes, 1>;
    enum Flag : std::uint8_t { Kills = 1, Spawns = 2, NeedsLife = 4, Live = 8 };

    static HWY_INLINE Flags flagsOf(Bytes states)
    {
        static constexpr auto flags = ByState()
                                          .with(Kills, {2, 3, 6, 7, 14, 16})
                                          .with(Spawns, {8, 9, 12, 13, 14})
                                          .with(NeedsLife, {15, 16})
                                          .with(Live, {1});
        return {lookUp(flags, states)};
    }

    /// Bit 0 is whether a dead neighbour counts the cell, and bit 4 whether a live one does.
    static HWY_INLINE Bytes counted(Bytes states)
    {
        static constexpr auto counts =
            ByState().with(0x11, {1, 2, 4, 6, 8, 10, 12, 15, 16}).with(0x01, {17, 19}).with(0x10, {18, 20});
        return lookUp(counts, states);
    }

    static HWY_INLINE Bytes asSeenBy(Bytes centres, Bytes triples)
    {
        return hn::IfThenElse(is(centres, 0), hn::And(triples, all(7)), hn::ShiftRight<4>(triples));
    }

    static HWY_INLINE Bytes next(Bytes states, Which lives, const Flags& around)
    {
        static constexpr ByState marks{
            {0, 0, 2, 3, 4, 5, 7, 6, 8, 9, 11, 10, 13, 12, 14, 15, 16, 17, 18, 20, 19}};
        const Which survives = hn::And(lives, hasNone(around[0], Kills));
        const Which isBorn =
            hn::Or(hn::TestBit(around[0], all(Spawns)),
                   hn::AndNot(is(hn::And(around[0], all(NeedsLife | Live)), NeedsLife), lives));
        const Which isAlive = hn::Or(hn::And(is(states, 0), isBorn), hn::And(is(states, 1), survives));
        return hn::IfThenElse(isAlive, all(1), lookUp(marks, states));
    }
};

/// What one row adds to the squares of the rows below, at and above it.
template <typename Marks>
struct Line {
    Bytes states;
    /// Three bits for each cell: west, itself and east.
    Bytes triples;
    typename Marks::Flags asUpper;
    typename Marks::Flags asMiddle;
    typename Marks::Flags asLower;
};

/// `falling` is all ones if north-west and south-east are neighbours, and `rising` if the other two are.
template <typename Marks>
HWY_INLINE Line<Marks> lineAt(const State* at, Bytes falling, Bytes rising)
{
    const Bytes west = hn::LoadU(bytes, at - 1);
    const Bytes east = hn::LoadU(bytes, at + 1);
    Line<Marks> line{hn::LoadU(bytes, at)};
    const Bytes pairs =
        hn::Add(hn::Add(Marks::counted(west), Marks::counted(west)), Marks::counted(line.states));
    line.triples = hn::Add(hn::Add(pairs, pairs), Marks::counted(east));

    const auto left = Marks::flagsOf(west);
    const auto own = Marks::flagsOf(line.states);
    const auto right = Marks::flagsOf(east);
    for (std::size_t plane = 0; plane < own.size(); ++plane) {
        line.asUpper[plane] =
            hn::Or3(hn::And(left[plane], falling), own[plane], hn::And(right[plane], rising));
        line.asMiddle[plane] = hn::Or(left[plane], right[plane]);
        line.asLower[plane] =
            hn::Or3(hn::And(left[plane], rising), own[plane], hn::And(right[plane], falling));
    }
    return line;
}

template <typename Marks>
HWY_INLINE Bytes nextOf(const MarkedCircuit& circuit, const Line<Marks>& upper, const Line<Marks>& middle,
                        const Line<Marks>& lower)
{
    static constexpr ByState bitOf{{1, 2, 4, 8, 16, 32, 64, 128}};
    const Bytes states = middle.states;
    const Bytes outer = hn::Or(hn::ShiftLeft<3>(Marks::asSeenBy(states, upper.triples)),
                               Marks::asSeenBy(states, lower.triples));
    const Bytes outcomes = hn::IfThenElse(hasNone(outer, 32), lookUp32(circuit.table.data(), outer),
                                          lookUp32(&circuit.table[32], outer));
    const Which lives =
        hn::TestBit(outcomes, lookUp16(bitOf.entries.data(), Marks::asSeenBy(states, middle.triples)));

    typename Marks::Flags around;
    for (std::size_t plane = 0; plane < around.size(); ++plane)
        around[plane] = hn::Or3(upper.asUpper[plane], middle.asMiddle[plane], lower.asLower[plane]);
    return Marks::next(states, lives, around);
}

template <typename Marks>
void stepRows(const MarkedCircuit& circuit, const StateRows rows)
{
    const Bytes falling = all((circuit.neighbours & square::NW) != 0 ? 255 : 0);
    const Bytes rising = all((circuit.neighbours & square::NE) != 0 ? 255 : 0);
    const auto lanes = static_cast<int>(hn::Lanes(bytes));
    std::memset(rows.changes, 0, rows.count * sizeof *rows.changes);
    for (int x = 0; x < rowCells; x += lanes) {
        const std::uint64_t columns = rows.columns >> x;
        const Which isWritten = hn::LoadMaskBits(bytes, reinterpret_cast<const std::uint8_t*>(&columns));
        Line<Marks> upper = lineAt<Marks>(rows.from + x - rows.pitch, falling, rising);
        Line<Marks> middle = lineAt<Marks>(rows.from + x, falling, rising);
        for (int y = 0; y < rows.count; ++y) {
            const Line<Marks> lower = lineAt<Marks>(rows.from + x + (y + 1) * rows.pitch, falling, rising);
            State* const to = rows.to + x + y * rows.pitch;
            const Bytes held = hn::LoadU(bytes, to);
            const Bytes next = hn::IfThenElse(isWritten, nextOf(circuit, upper, middle, lower), held);
            hn::StoreU(next, bytes, to);
            std::uint64_t changed = 0;
            hn::StoreMaskBits(bytes, hn::Ne(next, held), reinterpret_cast<std::uint8_t*>(&changed));
            rows.changes[y] |= static_cast<std::uint32_t>(changed) << x;
            upper = middle;
            middle = lower;
        }
    }
}

void stepMarkedRows(const MarkedCircuit& circuit, const StateRows& rows)
{
    switch (circuit.marking) {
    case MarkedRule::Marking::History:
        return stepRows<History>(circuit, rows);
    case MarkedRule::Marking::Super:
        return stepRows<Super>(circuit, rows);
    case MarkedRule::Marking::Investigator:
        return stepRows<Investigator>(circuit, rows);
    }
}

} // namespace

MarkedKernel targetMarkedKernel()
{
    return stepMarkedRows;
}

#endif

} // namespace lifechain::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifechain::kernel {

HWY_EXPORT(targetMarkedKernel);

MarkedKernel bestMarkedKernel()
{
    // Called for its side effect: it applies the limit in LIFECHAIN_SIMD.
    bestKernels();
    return HWY_DYNAMIC_DISPATCH(targetMarkedKernel)();
}

} // namespace lifechain::kernel
#endif
