#include "app/text/errors/Wording.h"

#include "core/rules/RuleParser.h"

namespace lifechain {

QString Wording::of(RuleError code)
{
    switch (code) {
    case RuleError::Empty:
        return tr("The rule is empty. Write one such as B3/S23.");
    case RuleError::Unrecognised:
        return tr("“%1” is not a rule that Lifechain knows. If it names a rule table, Lifechain does not run "
                  "those. Write a rule such as B3/S23, or a name such as HighLife.");
    case RuleError::Unexpected:
        return tr("The rule “%1” has an unexpected “%2” at character %3. Write one such as B3/S23.");
    case RuleError::TooManyNeighbours:
        return tr("The rule “%1” has a %2 at character %3, but a cell has only %4 neighbours.");
    case RuleError::TakesNoLetters:
        return tr("The rule “%1” has the letter “%2” at character %3, but %4 takes no letters.");
    case RuleError::NoSuchArrangement:
        return tr("The rule “%1” has the letter “%2” at character %3, but the letters for %4 neighbours are "
                  "%5.");
    case RuleError::MissingLetters:
        return tr("The rule “%1” has a “%2” at character %3 with no letters after it. It leaves arrangements "
                  "out, as in B2-a/S12.");
    case RuleError::MissingPart:
        return tr("The rule “%1” needs both a birth and a survival part, as in B3/S23. Either may be empty, "
                  "as in B2/S.");
    case RuleError::BadStates:
        return tr("The rule “%1” gives a number of states at character %3 that is not from 2 to 256.");
    case RuleError::GenerationsWithB0:
        return tr("The rule “%1” has B0, which a Generations rule cannot have.");
    case RuleError::LettersNeedMoore:
        return tr("The rule “%1” has the letter “%2” at character %3. Lifechain runs isotropic rules only "
                  "with all eight neighbours, not hexagonal or von Neumann ones.");
    case RuleError::BadMapLength:
        return tr("The rule “%1” has %2 characters after MAP. It needs 86, or 22 for a hexagonal rule, or 6 "
                  "for a von Neumann one.");
    case RuleError::BadElementary:
        return tr("The rule “%1” needs an even number from 0 to 254 at character %3. An odd Wolfram rule "
                  "would fill the whole plane.");
    case RuleError::LargerThanLife:
        return tr("“%1” is a Larger than Life rule, and Lifechain does not run those.");
    case RuleError::BadGrid:
        return tr("The grid in the rule “%1” has an unexpected “%2” at character %3. Write P, T, K, C or S "
                  "and a size, as in B3/S23:T64,48.");
    case RuleError::UnfinishedGrid:
        return tr("The grid in the rule “%1” is unfinished. Write P, T, K, C or S and a size, as in "
                  "B3/S23:T64,48.");
    case RuleError::BadShift:
        return tr("The grid in the rule “%1” cannot have the shift at character %3. A finite torus can shift "
                  "one pair of edges, and a Klein bottle its twisted pair.");
    case RuleError::BadTwist:
        return tr("The grid in the rule “%1” cannot have the “%2” at character %3. It marks the one twisted "
                  "pair of edges of a Klein bottle, as in K30*,20.");
    case RuleError::EndlessGrid:
        return tr("The grid in the rule “%1” has a size of 0 at character %3, but only a plane or a torus "
                  "can be endless.");
    case RuleError::UnequalSphere:
        return tr("The grid in the rule “%1” has a second size at character %3, but a sphere is square. "
                  "Write it as in S30.");
    case RuleError::GridTooLarge:
        return tr("The grid in the rule “%1” is too large. The limits are %2 cells a side and %3 in all.");
    }
    return {};
}

} // namespace lifechain
