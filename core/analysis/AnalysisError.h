#pragma once

#include <cstdint>

namespace lifechain {

/// Why a pattern, some frames or a search could not be analysed.
enum class AnalysisError {
    EmptyPattern,
    TooManyCells,   ///< 1: the population; 2: the most
    TooWide,        ///< 1: the widest span
    NeedsTwoStates, ///< 1: the rule
    KeepsGrowing,   ///< A census was asked of a gun or a puffer.
    NotSettled,     ///< 1: the generations that were run

    SoupsNeedPlane, ///< 1: the rule
    ExplosiveRule,  ///< 1: the rule; 2: the soups that did not settle; 3: the soups tried
    TooManySoups,   ///< 1: the most
    BadShard,       ///< 1: the text; 2: the most shards
    ShardTwice,     ///< 1: the shard; 2: the number of shards
    OtherRule,      ///< 1, 2: the two searches' values, as for the next three
    OtherSeed,
    OtherSoupCount,
    OtherShardCount,

    TooFewFrames,
    EmptyFrames,
    FrameHasStates,       ///< 1: the frame, from 1
    FrameOffGrid,         ///< 1: the frame; 2: the grid
    FramesOfOtherVolumes, ///< 1: a frame whose dimensions are not those of the first
    FramesSkip,           ///< 1: the frame; 2: its generation; 3: the generation of the frame before it

    BoxTooLarge,        ///< 1, 2: its sides; 3: the generations; 4: the most cells in all of them
    TooManyGenerations, ///< 1: the most
    NoSuchLetter,       ///< 1: the character
    TextDoesNotFit,     ///< 1, 2: the sides that it needs; 3: the grid
};

namespace limits {

/// Analysis lists cells one by one, with 32-bit coordinates.
inline constexpr std::int64_t analysedCells = 4'000'000;
inline constexpr std::int64_t analysedSpan = 100'000'000;
/// Limited because analysis stores the population of each generation.
inline constexpr std::int64_t analysedGenerations = 20'000'000;

} // namespace limits
} // namespace lifechain
