#pragma once

#include <cstdint>

namespace lifechain {

namespace limits {

/// Bytes in one file or one paste.
inline constexpr std::int64_t fileBytes = std::int64_t{1} << 30;
/// Lines of comment that a pattern keeps, and the bytes in them.
inline constexpr std::int64_t commentLines = 100'000;
inline constexpr std::int64_t commentBytes = std::int64_t{1} << 24;
/// A pattern in RLE is less than 2^this cells wide and high.
inline constexpr int rleSpanBits = 62;

} // namespace limits

/// Why a pattern was not read or written. Lines count from 1.
enum class FormatError {
    Empty,
    NotText,
    TooManyBytes, ///< 1: the limit in MiB
    OnlyComments,
    Unrecognised, ///< 1: the line; 2: its start
    OtherFormat,  ///< 1: the name of a format that is recognised but not read
    BadHeader,    ///< 1: the line; 2: its start
    BadRule,      ///< 1: the line. The cause says why.
    BadNumber,    ///< 1: the line; 2: the setting as written; 3: the most bits a number may have
    BadSymbol,    ///< 1: the line; 2: the character
    ExtraState,   ///< 1: the line; 2: the symbol
    ZeroCount,    ///< 1: the line
    RunTooFar,    ///< 1: the line; 2: `limits::rleSpanBits`
    TooManyCells, ///< 1: the line; 2: `limits::blocks`
    // Writing.
    UnknownExtension, ///< 1: the file's name; 2: the extensions there are
    TooLargeToWrite,  ///< 1: `limits::rleSpanBits`; 2: `limits::blocks`
    TooFarToWrite,    ///< 1: the most bits a number may have
    StatesToWrite,
    StreamFailed,
};

/// What was dropped or guessed in a pattern that was read.
enum class FormatWarning {
    Latin1,
    TextAboveHeader, ///< 1: the line
    NoHeader,        ///< 1: the rule used
    UnknownKey,      ///< 1: the line; 2: the key
    Capitals,        ///< 1: the line
    Highlights,      ///< 1: the line; 2: the symbol
    DanglingCount,   ///< 1: the line
    MissingEnd,
    SecondPattern,      ///< 1: the line
    NegativeGeneration, ///< 1: the line; 2: the generation used
    TwoRules,           ///< 1: the line of the rule that lost
    CommentsCut,        ///< 1: `limits::commentLines`; 2: `limits::commentBytes` in MiB
    Clipped,            ///< 1: the cells dropped; 2, 3: the grid's width and height
    Centred,            ///< 1, 2: the grid's width and height
};

} // namespace lifechain
