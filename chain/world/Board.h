#pragma once

#include "chain/codec/Bytes.h"
#include "chain/world/WorldError.h"
#include "core/base/Try.h"
#include "core/pattern/Pattern.h"

namespace lifechain {

/// A square board as a contract holds it: cell (row, column) is bit `row × side + column` of a run
/// of 256-bit words, least significant first. Row 0, column 0 is the corner of `Grid::area`.
using BoardWords = std::vector<BigInt>;

/// `side` is 32, 64, 128 or 256. The cells lie on that torus, and any state but 0 is alive.
BoardWords packBoard(const Cells& cells, int side);
Cells unpackBoard(const BoardWords& words, int side);

/// Convert between a board's words and their bytes, 32 for each word.
Bytes boardBytes(const BoardWords& words);
BoardWords boardWords(ByteView bytes);

/// A contract holds the cells that are alive, and a Pattern under B0 those that differ from a background
/// that may itself be alive. This turns either into the other.
BoardWords againstBackground(BoardWords words, const Rule& rule, const BigInt& generation);

struct FittedPattern {
    Cells cells;
    /// May hold `OtherRule` and `Centred`.
    std::vector<Error> warnings;
};

/// The pattern's cells on the torus of `worldRule`: in their own place if they all lie within it, and
/// otherwise centred. Fails with `PatternTooLarge` rather than clip, and with `NotLifeLike`.
Result<FittedPattern> fitToWorld(const Pattern& given, const Rule& worldRule);

/// The rule, with its torus, of the smallest world that holds the pattern and leaves it some room. A pattern
/// that is on a world's torus already keeps it. Fails as `fitToWorld` does for the largest world.
Result<Rule> worldRuleFor(const Pattern& pattern);

} // namespace lifechain
