// A bit is a cell, and a count is held as one plane for each of its bits. The 3^d cells around each cell are
// added up one axis at a time: three neighbours along x, then three such sums along y, and so on. That is d
// additions where the plain way takes 3^d, and each is a pass over a flat array. The last pass goes straight
// into the rule, which compares the count with each number at which its answer flips.
#include "core/engines/volume/BoxKernel.h"

#include <array>

// Highway compiles the rest of this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/volume/BoxKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/kernel/Circuit-inl.h"

HWY_BEFORE_NAMESPACE();
namespace lifechain::kernel::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<std::uint64_t> words;
using Words = hn::Vec<decltype(words)>;
template <std::size_t Bits>
using Count = std::array<Words, Bits>;

/// How many bits a sum of up to 3^axes needs, indexed by axes.
constexpr std::array<std::size_t, 7> bitsOfSum{1, 2, 4, 5, 7, 8, 10};

template <std::size_t Bits>
HWY_INLINE Words decide(const BoxRule& rule, const Count<Bits>& count, Words cell)
{
    Words ifDead = hn::Zero(words);
    Words ifLive = hn::Set(words, rule.startsAlive);
    for (const BoxRule::Flip& flip : rule.flips) {
        // Whether the count reaches the flip's: the carry out of subtracting the two.
        Words reached = hn::Or(count[0], hn::Set(words, flip.clearBits[0]));
        HWY_UNROLL(10)
        for (std::size_t bit = 1; bit < Bits; ++bit)
            reached = add(count[bit], reached, hn::Set(words, flip.clearBits[bit])).twos;
        ifDead = hn::Xor(ifDead, hn::And(reached, hn::Set(words, flip.forDead)));
        ifLive = hn::Xor(ifLive, hn::And(reached, hn::Set(words, flip.forLive)));
    }
    return hn::Or(hn::And(cell, ifLive), hn::AndNot(cell, ifDead));
}

HWY_INLINE Count<2> sumAlongX(const std::uint64_t* at)
{
    const Words row = hn::LoadU(words, at);
    const auto [ones, twos] = add(row, hn::ShiftLeft<1>(row), hn::ShiftRight<1>(row));
    return {ones, twos};
}

/// The sum of three counts: a full adder on each bit, and a second that takes up the carries.
template <std::size_t Out, std::size_t In>
HWY_INLINE Count<Out> sumOfThree(const Count<In>& a, const Count<In>& b, const Count<In>& c)
{
    Count<Out> sum;
    Words saved = hn::Zero(words);
    Words carry = hn::Zero(words);
    HWY_UNROLL(10)
    for (std::size_t bit = 0; bit < In; ++bit) {
        const auto column = add(a[bit], b[bit], c[bit]);
        if (bit == 0) {
            sum[0] = column.ones;
        } else {
            const auto rippled = add(column.ones, saved, carry);
            sum[bit] = rippled.ones;
            carry = rippled.twos;
        }
        saved = column.twos;
    }
    sum[In] = hn::Xor(saved, carry);
    if constexpr (Out > In + 1)
        sum[In + 1] = hn::And(saved, carry);
    return sum;
}

/// Sums along `Axis` (from 1), then along the later axes. `rim` words at each end are invalid so far.
template <std::size_t Axis>
void sumAlong(const BoxRule& rule, const BoxStep& step, const std::uint64_t* from, std::size_t rim)
{
    constexpr std::size_t in = bitsOfSum[Axis];
    constexpr std::size_t out = bitsOfSum[Axis + 1];
    const std::size_t plane = step.words + BoxStep::slack;
    const auto stride = static_cast<std::size_t>(step.strides[Axis - 1]);
    const auto load = [from, plane](std::size_t at) HWY_ATTR {
        Count<in> count;
        // Adding along x again for each of three rows is cheaper than storing it.
        if constexpr (Axis == 1) {
            count = sumAlongX(from + at);
        } else {
            HWY_UNROLL(10)
            for (std::size_t bit = 0; bit < in; ++bit)
                count[bit] = hn::LoadU(words, from + bit * plane + at);
        }
        return count;
    };
    const auto sumAt = [load, stride](std::size_t at) HWY_ATTR {
        return sumOfThree<out>(load(at - stride), load(at), load(at + stride));
    };
    const std::size_t first = rim + stride;
    const std::size_t end = step.words - first;
    if (Axis + 1 == static_cast<std::size_t>(rule.dimensions)) {
        const Words columns = hn::Set(words, step.columns);
        for (std::size_t at = first; at < end; at += hn::Lanes(words))
            hn::StoreU(hn::And(columns, decide(rule, sumAt(at), hn::LoadU(words, step.cells + at))), words,
                       step.next + at);
    } else if constexpr (Axis < 5) {
        // Passes alternate between the two ends of the scratch buffer.
        std::uint64_t* const to =
            step.scratch + (Axis % 2 == 1 ? 0 : (BoxStep::scratchPlanes(rule.dimensions) - out) * plane);
        for (std::size_t at = first; at < end; at += hn::Lanes(words)) {
            const Count<out> sum = sumAt(at);
            HWY_UNROLL(10)
            for (std::size_t bit = 0; bit < out; ++bit)
                hn::StoreU(sum[bit], words, to + bit * plane + at);
        }
        sumAlong<Axis + 1>(rule, step, to, first);
    }
}

/// In three dimensions the sums of three planes fit in registers, so it goes down z in strips, and stores
/// none. A strip that overruns its row gives the right answer for the start of the next.
void sumInStrips(const BoxRule& rule, const BoxStep& step)
{
    const auto plane = static_cast<std::size_t>(step.strides[1]);
    const std::size_t end = step.words - plane;
    const std::uint64_t* const cells = step.cells;
    std::uint64_t* const next = step.next;
    const Words columns = hn::Set(words, step.columns);
    const auto sumOfPlane = [cells](std::size_t at) HWY_ATTR {
        return sumOfThree<4>(sumAlongX(cells + at - 1), sumAlongX(cells + at), sumAlongX(cells + at + 1));
    };
    for (std::size_t strip = 1; strip + 1 < plane; strip += hn::Lanes(words)) {
        Count<4> before = sumOfPlane(strip);
        Count<4> here = sumOfPlane(strip + plane);
        for (std::size_t at = strip + plane; at < end; at += plane) {
            const Count<4> after = sumOfPlane(at + plane);
            const Words made = decide(rule, sumOfThree<5>(before, here, after), hn::LoadU(words, cells + at));
            hn::StoreU(hn::And(columns, made), words, next + at);
            before = here;
            here = after;
        }
    }
}

HWY_INLINE Words neighbourAt(const std::uint64_t* at, const WordOffset& offset)
{
    const Words row = hn::LoadU(words, at + offset.words);
    return offset.across == 0 ? row : offset.across < 0 ? hn::ShiftLeft<1>(row) : hn::ShiftRight<1>(row);
}

/// Neighbours come in opposite pairs, so they are added two at a time.
template <std::size_t Bits>
void countOneByOne(const BoxRule& rule, const BoxStep& step)
{
    std::size_t rim = 0;
    for (int axis = 1; axis < rule.dimensions; ++axis)
        rim += step.strides[axis - 1];
    for (std::size_t at = rim; at < step.words - rim; at += hn::Lanes(words)) {
        Count<Bits> count;
        count.fill(hn::Zero(words));
        for (std::size_t index = 0; index < step.neighbours.size(); index += 2) {
            auto [ones, carry] = add(count[0], neighbourAt(step.cells + at, step.neighbours[index]),
                                     neighbourAt(step.cells + at, step.neighbours[index + 1]));
            count[0] = ones;
            HWY_UNROLL(10)
            for (std::size_t bit = 1; bit < Bits; ++bit) {
                const Words was = count[bit];
                count[bit] = hn::Xor(was, carry);
                carry = hn::And(was, carry);
            }
        }
        const Words next = decide(rule, count, hn::LoadU(words, step.cells + at));
        hn::StoreU(hn::And(next, hn::Set(words, step.columns)), words, step.next + at);
    }
}

std::uint64_t stepElementary(int number, std::uint64_t row)
{
    std::uint64_t next = 0;
    for (unsigned trio = 0; trio < 8; ++trio) {
        const auto matching = [trio](std::uint64_t cells, unsigned bit) {
            return (trio & bit) != 0 ? cells : ~cells;
        };
        if ((number >> trio & 1) != 0)
            next |= matching(row << 1, 4) & matching(row, 2) & matching(row >> 1, 1);
    }
    return next;
}

void stepBox(const BoxRule& rule, const BoxStep& step)
{
    if (rule.elementary)
        *step.next = stepElementary(*rule.elementary, *step.cells) & step.columns;
    else if (step.neighbours.empty() && rule.dimensions == 3)
        sumInStrips(rule, step);
    else if (step.neighbours.empty())
        sumAlong<1>(rule, step, step.cells, 0);
    else if (step.neighbours.size() < 15)
        countOneByOne<4>(rule, step);
    else
        countOneByOne<8>(rule, step);
}

/// Reads a whole vector at the end of a line too, and masks off the lanes beyond it.
template <typename Take>
HWY_INLINE void forEachVector(const std::uint64_t* line, std::ptrdiff_t length, Take take)
{
    const auto lanes = static_cast<std::ptrdiff_t>(hn::Lanes(words));
    std::ptrdiff_t at = 0;
    for (; at + lanes <= length; at += lanes)
        take(at, hn::LoadU(words, line + at));
    if (at < length)
        take(at, hn::IfThenElseZero(hn::FirstN(words, length - at), hn::LoadU(words, line + at)));
}

void addShifted(Lines to, Lines from, std::ptrdiff_t count, std::ptrdiff_t length, int indent)
{
    const int left = indent > 0 ? indent : 0;
    const int right = indent > 0 ? 0 : -indent;
    for (; length == 1 && count > 0; --count, to.first += to.stride, from.first += from.stride)
        *to.first |= *from.first << left >> right;
    for (; count > 0; --count, to.first += to.stride, from.first += from.stride) {
        forEachVector(from.first, length, [&](std::ptrdiff_t at, Words row) HWY_ATTR {
            const Words moved = hn::ShiftRightSame(hn::ShiftLeftSame(row, left), right);
            hn::StoreU(hn::Or(hn::LoadU(words, to.first + at), moved), words, to.first + at);
        });
    }
}

std::uint64_t addLines(std::uint64_t* to, Lines from, std::ptrdiff_t count, std::ptrdiff_t length)
{
    std::uint64_t used = 0;
    for (std::ptrdiff_t line = 0; line < count; ++line, from.first += from.stride) {
        Words any = hn::Zero(words);
        forEachVector(from.first, length, [&](std::ptrdiff_t at, Words row) HWY_ATTR {
            any = hn::Or(any, row);
            hn::StoreU(hn::Or(hn::LoadU(words, to + at), row), words, to + at);
        });
        used |= std::uint64_t{!hn::AllTrue(words, hn::Eq(any, hn::Zero(words)))} << line;
    }
    return used;
}

} // namespace

BoxKernels targetBoxKernels()
{
    return {stepBox, addShifted, addLines};
}

} // namespace lifechain::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifechain::kernel {

HWY_EXPORT(targetBoxKernels);

BoxKernels bestBoxKernels()
{
    // Called for its side effect: it applies the limit in LIFECHAIN_SIMD.
    bestKernels();
    return HWY_DYNAMIC_DISPATCH(targetBoxKernels)();
}

} // namespace lifechain::kernel
#endif
