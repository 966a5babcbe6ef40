#pragma once

#include "core/base/Result.h"
#include "core/rules/Rule.h"

#include <string_view>

namespace lifechain {

/// Detail 1 is always the rule's text, cut short if it is long. Those marked "points" have the
/// wrong character as detail 2 and a `WrongCharacter` as detail 3.
enum class RuleError {
    Empty,
    Unrecognised,      ///< A name, perhaps of a rule table.
    Unexpected,        ///< Points.
    TooManyNeighbours, ///< Points. 4: how many neighbours a cell has
    NoSuchArrangement, ///< Points at a letter. 4: the digit before it; 5: that digit's letters
    TakesNoLetters,    ///< Points at a letter. 4: the digit before it
    MissingLetters,    ///< Points at a `-`.
    MissingPart,       ///< Only one of birth and survival is given.
    BadStates,         ///< Points.
    GenerationsWithB0,
    LettersNeedMoore, ///< Points at the first letter of a hexagonal or von Neumann rule.
    BadMapLength,     ///< 2: the digits found
    BadElementary,    ///< Points at a number that is odd or above 254.
    LargerThanLife,
    BadGrid, ///< Points.
    UnfinishedGrid,
    BadShift,      ///< Points.
    BadTwist,      ///< Points.
    EndlessGrid,   ///< Points at a 0 that this kind of grid cannot have.
    UnequalSphere, ///< Points.
    GridTooLarge,  ///< 2: the longest side; 3: the most cells
};

/// The place, in characters from 1, that a rule error points at.
struct WrongCharacter {
    std::size_t value = 0;
};

/// A rule as a file names it.
struct WrittenRule {
    Rule rule;
    /// 7 after `History` and 26 after `Super`, else 0. The file then has that many states, of which
    /// the odd ones are `rule`'s live cells.
    int markerStates = 0;
};

/// Reads any spelling in `docs/reference/rules.md`. Spaces do not matter, and case only in the digits of MAP.
Result<WrittenRule> parseWrittenRule(std::string_view text);
/// The same, for callers that have no cells to convert.
Result<Rule> parseRule(std::string_view text);

} // namespace lifechain
