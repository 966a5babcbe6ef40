#include "app/text/errors/Wording.h"

#include "core/games/GameError.h"
#include "core/rules/range/RangeError.h"

namespace lifechain {

std::vector<Wording> rangeWording()
{
    return {
        {RangeError::Expected,
         Wording::tr("The rule “{rule}” has “{symbol}” at character {position}, where it needs “{text}”. "
                     "Write one such as R5,C0,M1,S34..58,B34..45,NM or R2,C0,S5-7,9,B6.")},
        {RangeError::Unfinished, Wording::tr("The rule “{rule}” ends where it needs “{text}”. Write one such "
                                             "as R5,C0,M1,S34..58,B34..45,NM or R2,C0,S5-7,9,B6.")},
        {RangeError::TooLong, Wording::tr("The rule “{rule}” is longer than {limit} characters.")},
        {RangeError::BadRange, Wording::tr("The rule “{rule}” gives a range at character {position} that is "
                                           "not from 1 to {limit}, the limit for its neighbourhood.")},
        {RangeError::BadShape, Wording::tr("The rule “{rule}” has “{symbol}” at character {position}, which "
                                           "is no neighbourhood. N takes one of the characters {choices}.")},
        {RangeError::SumTooLarge, Wording::tr("The rule “{rule}” has a count at character {position} that is "
                                              "above {limit}, the most that its neighbourhood can hold.")},
        {RangeError::FallingSpan, Wording::tr("The rule “{rule}” has counts at character {position} that run "
                                              "backwards. Write the smaller one first.")},
        {RangeError::SurvivalOnZero,
         Wording::tr("The rule “{rule}” has survival on 0 at character {position}, but a live cell counts "
                     "itself in this rule. Start from 1.")},
        {RangeError::BadMaskLength, Wording::tr("The rule “{rule}” has {count} digits after N@. Its range "
                                                "needs {expected}, one for every four neighbours.")},
        {RangeError::BadWeightsLength,
         Wording::tr("The rule “{rule}” has {count} digits after NW. Its range needs one or two for each of "
                     "{expected} cells.")},
        {RangeError::BadStateWeights,
         Wording::tr("The rule “{rule}” gives weights for {count} states, but it has {expected}.")},
        {RangeError::FillsThePlane,
         Wording::tr("Under the rule “{rule}”, the weight of state 0 brings empty space to life, so it needs "
                     "a bounded grid. Add one, as in :T100,100.")},
        {RangeError::UnsupportedGrid,
         Wording::tr("The rule “{rule}” cannot run on that grid. A long-range rule takes only a plane or a "
                     "torus without a shift, as in :P100,80 or :T100,80.")},

        {GameError::Unexpected, Wording::tr("The rule “{rule}” cannot have “{symbol}” at character "
                                            "{position}. Write a game such as Game/Dove(3,0)/Hawk(5,1).")},
        {GameError::Unfinished,
         Wording::tr("The rule “{rule}” ends too soon. Write a game such as Game/Dove(3,0)/Hawk(5,1).")},
        {GameError::BadRow, Wording::tr("Strategy {index} of the rule “{rule}” has {count} payoffs. It needs "
                                        "{expected}, one against each strategy.")},
        {GameError::PayoffTooLarge,
         Wording::tr("The rule “{rule}” has a payoff at character {position} that is beyond ±{limit}.")},
        {GameError::UnsupportedGrid,
         Wording::tr("The rule “{rule}” cannot run on that grid. A game takes only a plane or a torus "
                     "without a shift, as in :P100,80 or :T100,80.")},
        {GameError::BadStrategyCount,
         Wording::tr("A game on the grid needs from 2 to {limit} strategies, and this one has {count}.")},
        {GameError::TooManyGenerations,
         Wording::tr("Strategies can evolve for at most {limit} generations.")},
        {GameError::BadPopulation, Wording::tr("Each strategy must start with {least} to {limit} members.")},
    };
}

} // namespace lifechain
