// The kernel over a square window whose rows are single words: 32×32 for tiles, 64×64 for HashLife.
//
// Rows are interleaved across the vectors, so the rows above and below a vector's are simply the vectors
// before and after it, and only the first and the last need their lanes rotated. Each generation spoils one
// more cell around the window's edge.
#if defined(LIFECHAIN_RING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFECHAIN_RING_INL_H
#undef LIFECHAIN_RING_INL_H
#else
#define LIFECHAIN_RING_INL_H
#endif

#include "core/engines/kernel/LookupRows-inl.h"
#include "core/engines/kernel/PairLookup-inl.h"
#include "core/engines/kernel/Selector-inl.h"

#include <algorithm>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace lifechain::kernel::HWY_NAMESPACE {

template <typename Word>
struct Ring {
    static constexpr int side = 8 * sizeof(Word);
    using Lanes = hn::CappedTag<Word, side / 2>;
    using Vector = hn::Vec<Lanes>;
    static constexpr int lanes = static_cast<int>(hn::MaxLanes(Lanes()));
    static constexpr int vectors = side / lanes;
    /// Row r is lane r / `vectors` of vector r % `vectors`.
    using Window = std::array<Vector, vectors>;

    /// Rotates the lanes: each takes the value of the one `count` further on.
    static HWY_INLINE Vector turned(Vector rows, int count)
    {
        static constexpr auto laneNumbers = [] {
            std::array<hwy::MakeSigned<Word>, std::size_t{2} * lanes> numbers{};
            for (int lane = 0; lane < 2 * lanes; ++lane)
                numbers[lane] = lane % lanes;
            return numbers;
        }();
        return count == 0 ? rows
                          : hn::TableLookupLanes(rows, hn::SetTableIndices(Lanes(), &laneNumbers[count]));
    }

    /// The vector that would come `index`th if the window went on round the ring in both directions.
    static HWY_INLINE Vector at(const Window& window, int index)
    {
        const int place = (index + side) % side;
        return turned(window[place % vectors], place / vectors);
    }

    static HWY_INLINE Trio<Vector> trioOf(Vector rows)
    {
        return {hn::ShiftLeft<1>(rows), rows, hn::ShiftRight<1>(rows)};
    }

    template <typename Gates>
    static HWY_INLINE void step(const Window& from, Window& to, const Gates& gates)
    {
        const Sum<Vector> top = trioOf(from.front()).sum();
        const Sum<Vector> bottom = trioOf(from.back()).sum();
        Sum<Vector> above{turned(bottom.ones, lanes - 1), turned(bottom.twos, lanes - 1)};
        Sum<Vector> first = top;
        HWY_UNROLL(8)
        for (int index = 0; index < vectors - 2; index += 2) {
            const Sum<Vector> second = trioOf(from[index + 1]).sum();
            const Sum<Vector> below = trioOf(from[index + 2]).sum();
            to[index] = nextStates(gates, Lanes(), from[index], above, first, second);
            to[index + 1] = nextStates(gates, Lanes(), from[index + 1], below, first, second);
            above = second;
            first = below;
        }
        const Sum<Vector> below{turned(top.ones, 1 % lanes), turned(top.twos, 1 % lanes)};
        to[vectors - 2] = nextStates(gates, Lanes(), from[vectors - 2], above, first, bottom);
        to[vectors - 1] = nextStates(gates, Lanes(), from[vectors - 1], below, first, bottom);
    }

    /// Steps up to `Most` windows under any circuit. They come layer by layer, `count` in each.
    /// What is written within `margin` of the edge will not be read.
    template <std::size_t Most>
    static void stepAll(Window* windows, std::size_t count, const Circuit& circuit, int margin = 0)
    {
        std::array<Window, Most> spare;
        const bool inPlace =
            (circuit.kind != Circuit::Table || HWY_TARGET == HWY_AVX3_DL) && circuit.layers == 1;
        Window* const next = inPlace ? windows : spare.data();
        if (circuit.kind == Circuit::Table &&
            (circuit.program.empty() || circuit.program.size() > longestProgram)) {
            stepByLookup(windows, next, count, circuit, margin);
        } else if (circuit.kind == Circuit::Table) {
            stepByProgram(windows, next, count, circuit);
        } else {
            withGates(circuit, [=](const auto& gates) HWY_ATTR {
                for (std::size_t index = 0; index < count; ++index)
                    step(windows[index], next[index], gates);
            });
        }
        if (circuit.layers > 1) {
            auto* const cells = reinterpret_cast<Vector*>(windows);
            for (std::size_t index = 0; index < count * vectors; ++index)
                ageCells(Lanes(), circuit, next[index / vectors][index % vectors], cells + index,
                         count * vectors);
        } else if (!inPlace) {
            std::copy_n(next, count, windows);
        }
    }

private:
#if HWY_TARGET == HWY_AVX3_DL
    static constexpr std::size_t longestProgram = 0;

    static void stepByLookup(const Window* from, Window* to, std::size_t count, const Circuit& circuit,
                             int /*margin*/)
    {
        const PairTables tables(circuit);
        for (std::size_t place = 0; place < count; ++place) {
            const Window window = from[place];
            HWY_UNROLL(4)
            for (int index = 0; index < vectors; index += 2) {
                const auto rows =
                    tables.next(Lanes(), {trioOf(at(window, index - 1)), trioOf(window[index]),
                                          trioOf(window[index + 1]), trioOf(at(window, index + 2))});
                to[place][index] = rows[0];
                to[place][index + 1] = rows[1];
            }
        }
    }
#elif defined(LIFECHAIN_LOOKS_UP_ROWS)
    /// This lookup is quick enough to beat all but the shortest programs.
    static constexpr std::size_t longestProgram = 28;

    static void stepByLookup(const Window* from, Window* to, std::size_t count, const Circuit& circuit,
                             int margin)
    {
        static constexpr auto bitOfRow = [] {
            std::array<Word, side> bits{};
            for (int y = 0; y < side; ++y)
                bits[y % vectors * lanes + y / vectors] = Word{1} << y;
            return bits;
        }();
        const ByteTables tables(circuit);
        const Word inside = ~Word{0} << (2 * margin) >> margin;
        for (std::size_t place = 0; place < count; ++place) {
            Vector bits = hn::Zero(Lanes());
            for (int index = 0; index < vectors; ++index) {
                bits = hn::Or(bits, hn::IfThenZeroElse(hn::Eq(from[place][index], hn::Zero(Lanes())),
                                                       hn::LoadU(Lanes(), &bitOfRow[index * lanes])));
                to[place][index] = hn::Zero(Lanes());
            }
            const Word occupied = hn::GetLane(hn::SumOfLanes(Lanes(), bits));
            lookUpRows<Word, lanes>(
                reinterpret_cast<const Word*>(&from[place]), reinterpret_cast<Word*>(&to[place]),
                (occupied | std::rotl(occupied, 1) | std::rotr(occupied, 1)) & inside, inside, tables);
        }
    }
#else
    static constexpr std::size_t longestProgram = std::numeric_limits<std::size_t>::max();

    static void stepByLookup(const Window* from, Window* to, std::size_t count, const Circuit& circuit,
                             int margin)
    {
        const hn::RebindToSigned<Lanes> numbers;
        const Vector columns = hn::Set(Lanes(), ~Word{0} << (2 * margin) >> margin);
        const auto firstRows = hn::ShiftLeft<std::countr_zero(unsigned{vectors})>(hn::Iota(numbers, 0));
        const auto wanted = [&](int index) HWY_ATTR {
            const auto isInside = hn::And(hn::Gt(firstRows, hn::Set(numbers, margin - 1 - index)),
                                          hn::Lt(firstRows, hn::Set(numbers, side - margin - index)));
            return hn::IfThenElseZero(hn::RebindMask(Lanes(), isInside), columns);
        };
        Lookup<Lanes> lookup(circuit);
        for (std::size_t place = 0; place < count; ++place) {
            const Window& window = from[place];
            const auto trioAt = [&](int index) HWY_ATTR {
                return trioOf(index < 0         ? at(window, -1)
                              : index < vectors ? window[index]
                                                : at(window, vectors));
            };
            lookup.step(vectors, trioAt, wanted, reinterpret_cast<Word*>(&to[place]));
        }
    }
#endif

    static void stepByProgram(const Window* from, Window* to, std::size_t count, const Circuit& circuit)
    {
        static_assert(sizeof(Window) == side * sizeof(Word));
        Selector<Lanes> selector(circuit, reinterpret_cast<Word*>(to));
        for (const Window* window = from; window != from + count; ++window) {
            using Row = typename Selector<Lanes>::Row;
            Row above = trioOf(at(*window, -1));
            Row middle = trioOf(window->front());
            const Vector beyond = at(*window, vectors);
            HWY_UNROLL(4)
            for (int index = 1; index <= vectors; ++index) {
                const Row below = trioOf(index < vectors ? (*window)[index] : beyond);
                selector.push(above, middle, below);
                above = middle;
                middle = below;
            }
        }
        selector.flush();
    }
};

} // namespace lifechain::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
