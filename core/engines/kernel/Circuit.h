#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace lifechain::kernel {

/// Cells are held in layers, a bit a cell in each. Layer 0 marks the live ones. A Generations rule
/// adds the bits of each dying cell's age, which is its state less 1.
inline constexpr int mostLayers = 9;

/// The numbers of the signals that instructions read. Each one that is kept gets the next number.
namespace wire {
inline constexpr int never = 0;
inline constexpr int always = 1;
/// The nine cells, in the order of the bits of `square`: south-east first.
inline constexpr int firstCell = 2;
/// The four bits of their total, least first.
inline constexpr int firstTotal = 11;
inline constexpr int firstKept = 15;
/// A program that needs more would be slower than a lookup.
inline constexpr int most = firstKept + 60;
} // namespace wire

/// A step of a program that works on one value, bit by bit.
struct Instruction {
    enum Operation : std::uint8_t {
        Load,
        Keep,
        And,
        AndNot,
        Or,
        OrNot,
        /// The value is replaced by `other` where `signal` is set, or where it is clear.
        ReplaceWhereSet,
        ReplaceWhereClear,
    };

    Operation operation;
    std::uint8_t signal;
    std::uint8_t other = 0;
};

/// A rule without B0, in the form in which the kernel evaluates it.
struct Circuit {
    /// `Circuit-inl.h` explains the first two. `Selector-inl.h` and the lookups explain the last.
    enum Kind { Life, Totalistic, Table };

    Kind kind = Life;
    /// Bit 0 is a term's coefficient for a dead cell, and bit 1 for a live one.
    std::array<std::uint8_t, 10> terms{};
    /// For `Table`: a bit for each square, set if its centre is alive next. A bit's place has three bits for
    /// the middle row, then three for the row above and three for the one below.
    alignas(16) std::array<std::uint8_t, 64> table{};
    /// The same for the upper and the lower of two rows: see `PairLookup-inl.h`. A byte's place has three
    /// bits for the upper row and three for the lower, west first, and the remaining row numbers its bits.
    std::array<std::array<std::uint8_t, 64>, 2> pairTables{};
    /// The same as a program whose last value is the next state, if a short one is known.
    std::vector<Instruction> program;

    int states = 2;
    int layers = 1;
};

} // namespace lifechain::kernel
