#pragma once

#include "core/base/Result.h"
#include "core/rules/Rule.h"

#include <string_view>

namespace lifechain {

/// Detail 1 is always the rule's text, cut short if it is long. Codes marked "Has a position" carry the wrong
/// character as detail 2 and a `WrongCharacter` as detail 3.
enum class RuleError {
    Empty,
    Unrecognised,      ///< A name, perhaps of a rule table.
    Unexpected,        ///< Has a position.
    TooManyNeighbours, ///< Has a position. 4: how many neighbours a cell has
    NoSuchArrangement, ///< Has a position: a letter. 4: the digit before it; 5: that digit's letters
    TakesNoLetters,    ///< Has a position: a letter. 4: the digit before it
    MissingLetters,    ///< Has a position: a `-`.
    MissingPart,       ///< Only one of birth and survival is given.
    BadStates,         ///< Has a position.
    GenerationsWithB0,
    LettersNeedMoore, ///< Has a position: the first letter of a hexagonal or von Neumann rule.
    BadMapLength,     ///< 2: the digits found
    BadElementary,    ///< Has a position: a number that is odd or above 254.
    LargerThanLife,
    BadGrid, ///< Has a position.
    UnfinishedGrid,
    BadShift,      ///< Has a position.
    BadTwist,      ///< Has a position.
    EndlessGrid,   ///< Has a position: a 0 that this kind of grid cannot have.
    UnequalSphere, ///< Has a position.
    GridTooLarge,  ///< 2: the longest side; 3: the most cells
};

/// The position of a rule error, in characters from 1.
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
/// Like `parseWrittenRule`, for callers that have no cells to convert.
Result<Rule> parseRule(std::string_view text);

} // namespace lifechain
