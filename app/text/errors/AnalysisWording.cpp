#include "app/text/errors/Wording.h"

#include "app/analysis/model/AnalysisFiles.h"
#include "core/analysis/AnalysisError.h"

namespace lifechain {

QString Wording::of(AnalysisError code)
{
    switch (code) {
    case AnalysisError::EmptyPattern:
        return tr("The pattern is empty: it has no live cell to analyse.");
    case AnalysisError::TooManyCells:
        return tr("The pattern is too large to analyse: it has %1 cells, and the limit is %2.");
    case AnalysisError::TooWide:
        return tr("The pattern is too large to analyse: its cells must lie within %1 cells of each other.");
    case AnalysisError::NeedsTwoStates:
        return tr("Analysis needs a rule with two states, and %1 has more.");
    case AnalysisError::KeepsGrowing:
        return tr("The pattern never settles, so it has no census: a gun or a puffer keeps adding to it.");
    case AnalysisError::NotSettled:
        return tr("The census is unknown after %1 generations: the pattern has not settled by then.");
    case AnalysisError::SoupsNeedPlane:
        return tr("Soups are searched on the unbounded plane, and %1 has a bounded grid.");
    case AnalysisError::ExplosiveRule:
        return tr(
            "The search was given up, because %1 is explosive: %2 of its first %3 soups did not settle.");
    case AnalysisError::TooManySoups:
        return tr("The search is too large: it can have at most %1 soups.");
    case AnalysisError::BadShard:
        return tr("“%1” is not a shard. Write I/N, such as 3/8, with I at most N, and N from 1 to %2.");
    case AnalysisError::ShardTwice:
        return tr("Shard %1/%2 is already in the merge, and would count twice.");
    case AnalysisError::OtherRule:
        return tr("It is from a different search: its rule is %1, not %2.");
    case AnalysisError::OtherSeed:
        return tr("It is from a different search: its seed is “%1”, not “%2”.");
    case AnalysisError::OtherSoupCount:
        return tr("It is from a different search: that has %1 soups in all, not %2.");
    case AnalysisError::OtherShardCount:
        return tr("It is from a different search: that is cut into %1 shards, not %2.");
    case AnalysisError::TooFewFrames:
        return tr("Learning a rule needs at least two frames, each one generation after the last.");
    case AnalysisError::EmptyFrames:
        return tr("The frames are all empty, so they show nothing of a rule.");
    case AnalysisError::FrameHasStates:
        return tr(
            "Frame %1 has cells that are neither dead nor alive. Only rules with two states are learnt.");
    case AnalysisError::FrameOffGrid:
        return tr("Frame %1 has cells outside the grid %2.");
    case AnalysisError::FramesOfOtherVolumes:
        return tr("Frame %1 does not have the same dimensions as the first.");
    case AnalysisError::FramesSkip:
        return tr("The frames are not consecutive: frame %1 is generation %2, and the one before it is "
                  "generation %3.");
    case AnalysisError::BoxTooLarge:
        return tr("The pattern is too large to search for a predecessor: the box would be %1×%2 and %3 deep "
                  "in time, "
                  "and the limit is %4 cells in all.");
    case AnalysisError::TooManyGenerations:
        return tr("That is too many generations: the limit is %1.");
    case AnalysisError::NoSuchLetter:
        return tr("The font has no “%1”. It has A to Z, the digits, and ! ? . , : ' - +");
    case AnalysisError::TextDoesNotFit:
        return tr("The text needs %1×%2 cells, which is too large for the grid %3.");
    }
    return {};
}

QString Wording::of(SearchFileError code)
{
    switch (code) {
    case SearchFileError::NotASearch:
        return tr("“%1” is not a whole soup search, as “census” saves with -o or prints with --json.");
    case SearchFileError::TooNew:
        return tr("“%1” is a soup search of version %2, which needs a newer Lifechain.");
    case SearchFileError::Damaged:
        return tr("The soup search “%1” is damaged: “%2” is missing or wrong.");
    case SearchFileError::NotMerged:
        return tr("“%1” cannot be merged.");
    }
    return {};
}

QString Wording::of(AnalysisUsageError code)
{
    switch (code) {
    case AnalysisUsageError::NothingToCount:
        return tr("Give a pattern's file, or --soups, --resume or --merge.");
    case AnalysisUsageError::OneFileOnly:
        return tr("Give just one pattern. To join the shards of a search, add --merge.");
    case AnalysisUsageError::NotWith:
        return tr("%1 does not go with %2.");
    case AnalysisUsageError::Needs:
        return tr("%1 needs %2.");
    case AnalysisUsageError::SearchIsNoPattern:
        return tr("A search is saved as JSON, but “%1” is a pattern's name. For one soup, use --soup.");
    }
    return {};
}

} // namespace lifechain
