// The kernel for any table of transitions, on CPUs that can index 64 bytes in one instruction.
//
// The cells stay bits, and two rows are stepped together. A turn takes one column of the eight in each byte.
// The six cells that the two rows have around it pick a byte from each of two tables. The three cells of the
// row above pick a bit of the first, and those of the row below a bit of the second.
#if defined(LIFECHAIN_PAIR_LOOKUP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFECHAIN_PAIR_LOOKUP_INL_H
#undef LIFECHAIN_PAIR_LOOKUP_INL_H
#else
#define LIFECHAIN_PAIR_LOOKUP_INL_H
#endif

#include "core/engines/kernel/Circuit-inl.h"

#if HWY_TARGET == HWY_AVX3_DL
HWY_BEFORE_NAMESPACE();
namespace lifechain::kernel::HWY_NAMESPACE {

/// A circuit's `pairTables` in registers.
class PairTables
{
public:
    HWY_INLINE explicit PairTables(const Circuit& circuit)
        : m_tables{hn::LoadU(Bytes(), circuit.pairTables[0].data()),
                   hn::LoadU(Bytes(), circuit.pairTables[1].data())}
    {
    }

    /// The next states of the middle two of four rows.
    template <typename D>
    HWY_INLINE std::array<hn::Vec<D>, 2> next(D lanes, const std::array<Trio<hn::Vec<D>>, 4>& rows) const
    {
        std::array states{hn::Zero(Bytes()), hn::Zero(Bytes())};
        Rows sixes;
        for (std::size_t row = 0; row < rows.size(); ++row)
            sixes[row] = hn::BitCast(Words(), rows[row].west);
        addFourColumns(sixes, 0, states);
        for (std::size_t row = 0; row < rows.size(); ++row)
            sixes[row] = hn::BitCast(Words(), hn::ShiftRight<2>(rows[row].east));
        addFourColumns(sixes, 4, states);
        return {hn::BitCast(lanes, states[0]), hn::BitCast(lanes, states[1])};
    }

private:
    using Bytes = hn::ScalableTag<std::uint8_t>;
    using Words = hn::ScalableTag<std::uint32_t>;
    using Vector = hn::Vec<Bytes>;
    using Rows = std::array<hn::Vec<Words>, 4>;

    /// For each of four columns, 2 to the power of the three cells around it, which are among six.
    static constexpr auto bitOfThree = [] {
        std::array<std::array<std::uint8_t, 64>, 4> bits{};
        for (unsigned column = 0; column < 4; ++column) {
            for (unsigned six = 0; six < 64; ++six)
                bits[column][six] = 1U << (six >> column & 7U);
        }
        return bits;
    }();

    /// Only the low six bits of each place count. Highway has no name for this instruction.
    static HWY_INLINE Vector lookUp(Vector table, hn::Vec<Words> places)
    {
        return Vector{_mm512_maskz_permutexvar_epi8(~0ULL, places.raw, table.raw)};
    }

    /// Each byte of `sixes` begins with the cell west of column `first`.
    HWY_INLINE void addFourColumns(const Rows& sixes, int first, std::array<Vector, 2>& states) const
    {
        const auto three = hn::Set(Words(), 0x0707'0707);
        HWY_UNROLL(4)
        for (int column = 0; column < 4; ++column) {
            const auto places = hn::IfVecThenElse(three, hn::ShiftRightSame(sixes[1], column),
                                                  hn::ShiftLeftSame(sixes[2], 3 - column));
            const Vector bits = hn::LoadU(Bytes(), bitOfThree[column].data());
            const Vector bitOfColumn = hn::Set(Bytes(), 1U << (first + column));
            for (const std::size_t row : {0, 1}) {
                const auto lives = hn::TestBit(lookUp(m_tables[row], places), lookUp(bits, sixes[3 * row]));
                states[row] = Vector{
                    _mm512_mask_add_epi8(states[row].raw, lives.raw, states[row].raw, bitOfColumn.raw)};
            }
        }
    }

    std::array<Vector, 2> m_tables;
};

} // namespace lifechain::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
