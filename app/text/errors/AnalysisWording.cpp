#include "app/text/errors/Wording.h"

#include "app/analysis/files/SearchFile.h"
#include "app/text/errors/AnalysisUsageError.h"
#include "core/analysis/AnalysisError.h"

namespace lifechain {

std::vector<Wording> searchWording()
{
    return {
        {SearchFileError::NotASearch,
         Wording::tr(
             "“{path}” is not a whole soup search, as “census” saves with -o or prints with --json.")},
        {SearchFileError::TooNew,
         Wording::tr("“{path}” is a soup search of version {version}, which needs a newer Lifechain.")},
        {SearchFileError::Damaged,
         Wording::tr("The soup search “{path}” is damaged: “{name}” is missing or wrong.")},
        {SearchFileError::NotMerged, Wording::tr("“{path}” cannot be merged.")},

        {AnalysisUsageError::NothingToCount,
         Wording::tr("Give a pattern's file, or --soups, --resume or --merge.")},
        {AnalysisUsageError::OneFileOnly,
         Wording::tr("Give just one pattern. To join the shards of a search, add --merge.")},
        {AnalysisUsageError::NoSuchSymmetry,
         Wording::tr("“{text}” is not a symmetry. Choose one of: {choices}.")},
        {AnalysisUsageError::NotWith, Wording::tr("{option} does not go with {otherOption}.")},
        {AnalysisUsageError::Needs, Wording::tr("{option} needs {otherOption}.")},
        {AnalysisUsageError::SearchIsNoPattern,
         Wording::tr(
             "A search is saved as JSON, but “{path}” is a pattern's name. For one soup, use --soup.")},
    };
}

std::vector<Wording> analysisWording()
{
    return {
        {AnalysisError::EmptyPattern, Wording::tr("The pattern is empty: it has no live cell to analyse.")},
        {AnalysisError::TooManyCells,
         Wording::tr("The pattern is too large to analyse: it has {count} cells, and the limit is {limit}.")},
        {AnalysisError::TooWide,
         Wording::tr(
             "The pattern is too large to analyse: its cells must lie within {limit} cells of each other.")},
        {AnalysisError::NeedsTwoStates,
         Wording::tr("This analysis needs a rule with two states, and {rule} has more.")},
        {AnalysisError::NeedsBirthAndSurvival,
         Wording::tr("This analysis does not work under {rule}. It needs a rule of range 1 that is written "
                     "with birth and survival, such as B3/S23.")},
        {AnalysisError::HasWalls,
         Wording::tr("This analysis works on the live cells alone, and the pattern has walls that act on "
                     "them. Erase the walls first.")},
        {AnalysisError::KeepsGrowing,
         Wording::tr(
             "The pattern never settles, so it has no census: a gun or a puffer keeps adding to it.")},
        {AnalysisError::NotSettled,
         Wording::tr(
             "The census is unknown after {count} generations: the pattern has not settled by then.")},
        {AnalysisError::SoupsNeedPlane,
         Wording::tr("Soups are searched on the unbounded plane, and {rule} has a bounded grid.")},
        {AnalysisError::ExplosiveRule, Wording::tr("The search was given up, because {rule} is explosive: "
                                                   "{count} of its first {total} soups did not settle.")},
        {AnalysisError::TooManySoups,
         Wording::tr("The search is too large: it can have at most {limit} soups.")},
        {AnalysisError::BadShard,
         Wording::tr(
             "“{text}” is not a shard. Write I/N, such as 3/8, with I at most N, and N from 1 to {limit}.")},
        {AnalysisError::ShardTwice,
         Wording::tr("Shard {index}/{total} is already in the merge, and would count twice.")},
        {AnalysisError::OtherRule,
         Wording::tr("It is from a different search: its rule is {rule}, not {otherRule}.")},
        {AnalysisError::OtherSeed,
         Wording::tr("It is from a different search: its seed is “{text}”, not “{otherText}”.")},
        {AnalysisError::OtherSymmetry,
         Wording::tr("It is from a different search: its symmetry is {name}, not {otherName}.")},
        {AnalysisError::OtherSoupCount,
         Wording::tr("It is from a different search: that has {count} soups in all, not {expected}.")},
        {AnalysisError::OtherShardCount,
         Wording::tr("It is from a different search: that is cut into {count} shards, not {expected}.")},
        {AnalysisError::RulesNeedPlane,
         Wording::tr("Rules are searched on the unbounded plane, and {rule} has a bounded grid.")},
        {AnalysisError::TooManyRules,
         Wording::tr("The search is too large: it can try at most {limit} rules.")},
        {AnalysisError::NothingToVary, Wording::tr("The first {count} generations leave no case of the rule "
                                                   "open. Keep fewer of them, or take a smaller pattern.")},
        {AnalysisError::TooFewFrames,
         Wording::tr("Learning a rule needs at least two frames, each one generation after the last.")},
        {AnalysisError::EmptyFrames,
         Wording::tr("The frames are all empty, so they show nothing of a rule.")},
        {AnalysisError::FrameHasStates, Wording::tr("Frame {index} has cells that are neither dead nor "
                                                    "alive. Only rules with two states are learnt.")},
        {AnalysisError::FrameOffGrid, Wording::tr("Frame {index} has cells outside the grid {grid}.")},
        {AnalysisError::FramesOfOtherVolumes,
         Wording::tr("Frame {index} does not have the same dimensions as the first.")},
        {AnalysisError::FramesSkip,
         Wording::tr("The frames are not consecutive: frame {index} is generation {generation}, and the one "
                     "before it is generation {otherGeneration}.")},
        {AnalysisError::BoxTooLarge,
         Wording::tr("The pattern is too large to search for a predecessor: the box would be "
                     "{width}×{height} and {count} deep in time, and the limit is {limit} cells in all.")},
        {AnalysisError::TooManyGenerations,
         Wording::tr("That is too many generations: the limit is {limit}.")},
        {AnalysisError::NoSuchLetter,
         Wording::tr("The font has no “{symbol}”. It has A to Z, the digits, and ! ? . , : ' - +")},
        {AnalysisError::TextDoesNotFit,
         Wording::tr("The text needs {width}×{height} cells, which is too large for the grid {grid}.")},
    };
}

} // namespace lifechain
