#include "app/common/Wording.h"

#include "core/rules/RuleParser.h"

namespace lifechain {

QString Wording::ofRule(const Error& error)
{
    const auto code = error.as<RuleError>();
    if (!code)
        return {};
    const auto notRun = [](const QString& what) {
        return what + ' ' + tr("Lifechain runs B/S rules, such as B3/S23.");
    };
    switch (*code) {
    case RuleError::Empty:
        return tr("The rule is empty. Write one such as B3/S23.");
    case RuleError::Unrecognised:
        return tr(
            "“%1” is not a rule that Lifechain knows. Write one such as B3/S23, or a name such as HighLife.");
    case RuleError::Unexpected:
        return tr("The rule “%1” has an unexpected “%2” at character %3. Write one such as B3/S23.");
    case RuleError::TooManyNeighbours:
        return tr("The rule “%1” has a %2 at character %3, but a cell has only 8 neighbours.");
    case RuleError::MissingPart:
        return tr("The rule “%1” needs both a birth and a survival part, as in B3/S23. Either may be empty, "
                  "as in B2/S.");
    case RuleError::BadGrid:
        return tr("The grid in the rule “%1” cannot be read. Write a torus as in B3/S23:T64,48.");
    case RuleError::GridTooLarge:
        return tr("The grid in the rule “%1” is too large. The limits are %2 cells a side and %3 in all.");
    case RuleError::Isotropic:
        return notRun(tr("“%1” is an isotropic (Hensel) rule."));
    case RuleError::OtherNeighbourhood:
        return notRun(tr("“%1” is a hexagonal or von Neumann rule."));
    case RuleError::Generations:
        return notRun(tr("“%1” is a Generations rule."));
    case RuleError::Map:
        return notRun(tr("“%1” is a MAP rule."));
    case RuleError::LargerThanLife:
        return notRun(tr("“%1” is a Larger than Life rule."));
    case RuleError::Elementary:
        return notRun(tr("“%1” is a one-dimensional Wolfram rule."));
    case RuleError::History:
        return notRun(tr("“%1” is a History or Super rule."));
    case RuleError::OtherGrid:
        return tr("The rule “%1” asks for a grid that Lifechain does not run. Use the unbounded plane, or a "
                  "torus without a shift, as in B3/S23:T64,48.");
    }
    return {};
}

} // namespace lifechain
