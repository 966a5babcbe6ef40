#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace lifechain::kernel {

/// A rule as the neighbour counts at which the next state flips. With no neighbours, a live cell's next state
/// is `startsAlive`, and a dead cell stays dead.
struct BoxRule {
    struct Flip {
        /// For each bit of the count, from the lowest: all ones where it is 0.
        std::array<std::uint64_t, 10> clearBits{};
        /// All ones if it flips there for a dead cell, and for a live one.
        std::uint64_t forDead = 0;
        std::uint64_t forLive = 0;
    };

    int dimensions = 1;
    std::uint64_t startsAlive = 0;
    std::vector<Flip> flips;
    /// If set, Wolfram's number replaces the flips.
    std::optional<int> elementary;
};

/// A neighbour's offset: `words` words away, and then -1, 0 or 1 bits along x.
struct WordOffset {
    std::ptrdiff_t words = 0;
    int across = 0;
};

/// One generation of a box of cells. A word is a row along x, and the other axes are laid out by `strides`.
/// The box has a rim of one cell on every side, which is read but whose own results mean nothing.
struct BoxStep {
    /// Every array has room for this many words more than it holds.
    static constexpr std::size_t slack = 16;

    const std::uint64_t* cells = nullptr;
    std::uint64_t* next = nullptr;
    /// Holds `scratchPlanes` planes, each of `words` + `slack` words.
    std::uint64_t* scratch = nullptr;
    std::size_t words = 0;
    /// The words between neighbours on each axis, starting with the second axis.
    const std::ptrdiff_t* strides = nullptr;
    /// The bits of a word that are inside the rim. The others are cleared.
    std::uint64_t columns = 0;
    /// Empty means the Moore neighbourhood. The flips' counts then include the cell itself.
    std::vector<WordOffset> neighbours;

    static std::size_t scratchPlanes(int dimensions)
    {
        return dimensions <= 3 ? 4 : dimensions == 4 ? 9 : 15;
    }
};

/// Lines of words that lie `stride` apart.
struct Lines {
    std::uint64_t* first = nullptr;
    std::ptrdiff_t stride = 0;
};

struct BoxKernels {
    void (*step)(const BoxRule&, const BoxStep&);
    /// ORs each word of `count` lines, shifted left by `indent` bits, into the matching word of `to`.
    void (*addShifted)(Lines to, Lines from, std::ptrdiff_t count, std::ptrdiff_t length, int indent);
    /// ORs all the lines into the one line `to`. Bit n of the result is set if line n is not empty.
    std::uint64_t (*addLines)(std::uint64_t* to, Lines from, std::ptrdiff_t count, std::ptrdiff_t length);
};

/// The kernels for this CPU's best instruction set.
BoxKernels bestBoxKernels();

} // namespace lifechain::kernel
