// The bit-sliced kernel. A bit is a cell, so one logic instruction treats a whole vector of cells,
// and neighbours are counted by adders built from such instructions.
//
// Each cell is first added to its left and right neighbours, which gives a two-bit `Sum`. The sums
// of three rows then add up to the total of the 3×3 square, centre included. A row's sum serves
// three output rows, and two output rows also share the half-adders of the two rows between them.
//
// Life needs seven more gates. Any other B/S rule is a polynomial over GF(2) in the four bits of
// the total. Each of its ten coefficients is 0, 1, the cell or its inverse, and `Circuit::terms` picks
// it from a table of those four: every rule costs the same, and none branches.

// Highway includes this file once for each instruction set, which this guard allows.
#if defined(LIFECHAIN_CIRCUIT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFECHAIN_CIRCUIT_INL_H
#undef LIFECHAIN_CIRCUIT_INL_H
#else
#define LIFECHAIN_CIRCUIT_INL_H
#endif

#include "core/engines/kernel/Kernels.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifechain::kernel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <typename V>
struct Sum {
    V ones;
    V twos;
};

/// Two calls with the same `b` and `c` share two of their five gates.
template <typename V>
HWY_INLINE Sum<V> add(V a, V b, V c)
{
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    // Any function of three inputs is one instruction here, but Highway has no name for the majority.
    if constexpr (sizeof(V) == 64)
        return {hn::Xor3(a, b, c), V{_mm512_ternarylogic_epi32(a.raw, b.raw, c.raw, 0xe8)}};
#endif
    const V odd = hn::Xor(b, c);
    return {hn::Xor(a, odd), hn::Or(hn::And(b, c), hn::And(a, odd))};
}

/// Some cells, and the cells west and east of them.
template <typename V>
struct Trio {
    V west;
    V centre;
    V east;

    HWY_INLINE Sum<V> sum() const { return add(west, centre, east); }
};

template <typename D>
HWY_INLINE bool anyBit(D lanes, hn::Vec<D> bits)
{
    return !hn::AllTrue(lanes, hn::Eq(bits, hn::Zero(lanes)));
}

/// The total of a square is `low.ones` + 2 × (`low.twos` + `high.ones`) + 4 × `high.twos`.
struct LifeGates {
    explicit LifeGates(const Circuit& /*circuit*/) {}

    /// The total is 3, or it is 4 and the cell lives.
    template <typename D, typename V>
    HWY_INLINE V next(D /*lanes*/, V alive, Sum<V> low, Sum<V> high) const
    {
        const V twoToFive = hn::Xor(high.twos, hn::Or(low.twos, high.ones));
        const V twoOrFive = hn::Xor3(low.ones, low.twos, high.ones);
        return hn::AndNot(twoOrFive, hn::And(twoToFive, hn::Or(low.ones, alive)));
    }
};

/// The bits of a square's total, least first.
template <typename V>
HWY_INLINE std::array<V, 4> totalBits(Sum<V> low, Sum<V> high)
{
    const V carry = hn::And(low.twos, high.ones);
    return {low.ones, hn::Xor(low.twos, high.ones), hn::Xor(carry, high.twos), hn::And(carry, high.twos)};
}

struct TotalisticGates {
    explicit TotalisticGates(const Circuit& circuit)
        : terms(circuit.terms)
    {
    }

    template <typename D, typename V>
    HWY_INLINE V next(D lanes, V alive, Sum<V> low, Sum<V> high) const
    {
        const auto [ones, twos, fours, eights] = totalBits(low, high);
        const std::array coefficients{hn::Zero(lanes), hn::Not(alive), alive, hn::Not(hn::Zero(lanes))};
        const V underFour =
            plusProduct(twoTerms(0, coefficients, ones), twos, twoTerms(2, coefficients, ones));
        const V fromFour =
            plusProduct(twoTerms(4, coefficients, ones), twos, twoTerms(6, coefficients, ones));
        return plusProduct(plusProduct(underFour, fours, fromFour), eights, twoTerms(8, coefficients, ones));
    }

    template <typename V>
    HWY_INLINE V twoTerms(int first, const std::array<V, 4>& coefficients, V ones) const
    {
        return plusProduct(coefficients[terms[first]], ones, coefficients[terms[first + 1]]);
    }

    template <typename V>
    static HWY_INLINE V plusProduct(V a, V b, V c)
    {
        return hn::Xor(a, hn::And(b, c));
    }

    /// A copy, so that the compiler knows that no store changes it.
    decltype(Circuit::terms) terms;
};

/// The next states of the cells `alive`, from the sums of their row and the rows on either side, in
/// any order. Pass as `b` and `c` the two rows that another output row also uses.
template <typename Gates, typename D, typename V>
HWY_INLINE V nextStates(const Gates& gates, D lanes, V alive, Sum<V> a, Sum<V> b, Sum<V> c)
{
    return gates.next(lanes, alive, add(a.ones, b.ones, c.ones), add(a.twos, b.twos, c.twos));
}

/// Calls `step` with the gates of a circuit that is not a table.
template <typename Step>
HWY_INLINE void withGates(const Circuit& circuit, Step step)
{
    if (circuit.kind == Circuit::Life)
        step(LifeGates(circuit));
    else
        step(TotalisticGates(circuit));
}

/// Takes all the layers of some cells, which lie `stride` vectors apart, to the next generation.
/// `next` is what layer 0 would become if the rule had two states.
template <typename D, typename V>
HWY_INLINE void ageCells(D lanes, const Circuit& circuit, V next, V* layers, std::size_t stride)
{
    V dying = hn::Zero(lanes);
    for (int layer = 1; layer < circuit.layers; ++layer)
        dying = hn::Or(dying, layers[layer * stride]);
    V carry = hn::Or(dying, hn::AndNot(next, layers[0]));
    layers[0] = hn::AndNot(dying, next);

    // No lower age has all the bits of `tooOld` set, so testing just those bits finds it.
    const unsigned tooOld = circuit.states - 1;
    V expired = carry;
    for (int layer = 1; layer < circuit.layers; ++layer) {
        const V bit = layers[layer * stride];
        layers[layer * stride] = hn::Xor(bit, carry);
        carry = hn::And(bit, carry);
        if (((tooOld >> (layer - 1)) & 1U) != 0)
            expired = hn::And(expired, layers[layer * stride]);
    }
    if (tooOld >> (circuit.layers - 1) != 0)
        return; // The age overflowed to 0 by itself.
    for (int layer = 1; layer < circuit.layers; ++layer)
        layers[layer * stride] = hn::AndNot(expired, layers[layer * stride]);
}

} // namespace lifechain::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
