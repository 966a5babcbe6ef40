#pragma once

#include <cstdint>

namespace lifechain {

namespace limits {

/// Bytes in one file or one paste, also once it is unpacked.
inline constexpr std::int64_t fileBytes = std::int64_t{1} << 30;
/// A gzip file that unpacks to more than this many bytes may be only this many times its own size.
inline constexpr std::int64_t anyRatioBytes = fileBytes / 2;
inline constexpr std::int64_t gzipRatio = 100;
/// Lines of comment that a pattern keeps, and the bytes in them.
inline constexpr std::int64_t commentLines = 100'000;
inline constexpr std::int64_t commentBytes = std::int64_t{1} << 24;
/// A pattern that is listed row by row is less than 2^rleSpanBits cells wide and high.
inline constexpr int rleSpanBits = 62;
/// A coordinate in Life 1.05 or 1.06 is less than 2^lifeCoordinateBits from 0.
inline constexpr int lifeCoordinateBits = 60;
inline constexpr int macrocellLevels = 1024;

} // namespace limits

/// Why a pattern was not read. Lines count from 1.
enum class FormatError {
    Empty,
    NotText,
    TooManyBytes, ///< 1: the limit in MiB
    GzipCutShort,
    GzipDamaged,
    GzipTooLarge, ///< 1, 2: `limits::fileBytes` and `limits::anyRatioBytes` in MiB; 3: `limits::gzipRatio`
    OnlyComments,
    Unrecognised,    ///< 1: the line; 2: its start
    OtherFormat,     ///< 1: the name of a format that is recognised but not read
    BadHeader,       ///< 1: the line; 2: its start
    BadRule,         ///< 1: the line. The cause says why.
    BadNumber,       ///< 1: the line; 2: the setting as written; 3: the most bits a number may have
    BadSymbol,       ///< 1: the line; 2: the character
    ExtraState,      ///< 1: the line; 2: the symbol; 3: the rule's number of states
    ZeroCount,       ///< 1: the line
    RunTooFar,       ///< 1: the line; 2: `limits::rleSpanBits`
    TooManyCells,    ///< 1: the line; 2: `limits::blocks`
    BadPicture,      ///< 1: the line; 2: the character
    BadCoordinates,  ///< 1: the line; 2: its start; 3: `limits::lifeCoordinateBits`
    BadNode,         ///< 1: the line; 2: its start
    LaterNode,       ///< 1: the line; 2: the node referred to
    WrongNodeLevel,  ///< 1: the line; 2: its level; 3: the node referred to; 4: that node's level
    TooDeep,         ///< 1: the line; 2: `limits::macrocellLevels`
    TooManyNodes,    ///< 1: the line
    BadGeneration,   ///< 1: the line; 2: its start; 3: the most bits a number may have
    OtherGame,       ///< 1: the line; 2: MCell's name for the family
    BadBoard,        ///< 1: the line; 2: its start
    BadMCellSymbol,  ///< 1: the line; 2: the character
    BadApgcode,      ///< 1: the character
    ApgcodeIsALabel, ///< 1: the code
    SnapshotDamaged,
    SnapshotTooNew,
};

/// Why a pattern was not written.
enum class WriteError {
    UnknownExtension, ///< 1: the file's name; 2: the extensions there are
    TooLargeToWrite,  ///< 1: `limits::rleSpanBits`; 2: `limits::blocks`
    TooLongToWrite,   ///< 1: the format; 2: the limit in MiB
    TooManyNodesToWrite,
    TooFarToWrite, ///< 1: the most bits a number may have
    StatesToWrite,
    TwoStatesOnly, ///< 1: the format
    StreamFailed,
};

/// What was dropped or guessed in a pattern that was read.
enum class FormatWarning {
    StrayBytes,
    AfterGzip,
    OutsideCodeBlock,
    TextAboveHeader, ///< 1: the line
    NoHeader,        ///< 1: the rule used
    HalfRule,        ///< 1: the line; 2: the rule used
    UnknownKey,      ///< 1: the line; 2: the key
    Capitals,        ///< 1: the line
    Highlights,      ///< 1: the line; 2: the symbol
    DanglingCount,   ///< 1: the line
    MissingEnd,
    SecondPattern,      ///< 1: the line
    NegativeGeneration, ///< 1: the line; 2: the generation used
    TwoRules,           ///< 1: the line of the rule that was ignored
    CommentsCut,        ///< 1: `limits::commentLines`; 2: `limits::commentBytes` in MiB
    Clipped,            ///< 1: the cells dropped; 2, 3: the grid's width and height
    Centred,            ///< 1, 2: the grid's width and height
    StatesDropped,      ///< 1: the cells dropped; 2: the rule's number of states
    MarkersDropped,
    MarkerRule, ///< 1: the rule without its History or Super
    Walls,
    Colours,       ///< 1: the line
    SpacesAsDead,  ///< 1: the line
    SpacesSkipped, ///< 1: the line
    StrayLine,     ///< 1: the line
    UnusedNodes,   ///< 1: how many
    Timeline,
    ApgcodeRule,       ///< 1: the rule used
    ApgcodePopulation, ///< 1: the cells that the code promises; 2: those it has
};

/// What a file would lack if a pattern were written to it. Detail 1 is the format's name.
enum class FormatLoss {
    States, ///< 2: the cells in states above 1
    Rule,   ///< 2: the rule
    Position,
    Generation, ///< 2: the generation
    Remarks,
    ClosedToGolly,
};

} // namespace lifechain
