#include "app/text/NextStateText.h"

#include "app/text/Language.h"
#include "app/text/RuleText.h"
#include "app/text/errors/ErrorText.h"
#include "core/rules/file/RuleFile.h"
#include "core/rules/range/RangeDefinition.h"

#include <bit>

namespace lifechain {

QString NextStateText::causeOfDeath(const TableRule& rule, int neighbours)
{
    bool survivesWithFewer = false;
    bool survivesWithMore = false;
    for (int count = 0; count <= neighbourCount(rule.neighbourhood()); ++count) {
        if (rule.share(true, count) != TableRule::Share::None)
            (count < neighbours ? survivesWithFewer : survivesWithMore) = true;
    }
    if (survivesWithFewer == survivesWithMore)
        return {};
    return survivesWithMore ? tr("underpopulation") : tr("overpopulation");
}

QString NextStateText::cause(const TableRule& rule, const NextState& nextState, bool isAlive)
{
    const int count = std::popcount(nextState.neighbours);
    const QString counted = tr("%n neighbour(s)", "", count);
    if (rule.share(isAlive, count) != TableRule::Share::Some) {
        const QString death = causeOfDeath(rule, count);
        return isAlive && nextState.next != 1 && !death.isEmpty() ? tr("%1, %2").arg(counted, death)
                                                                  : counted;
    }
    if (rule.family() != TableRule::Family::Isotropic &&
        rule.family() != TableRule::Family::HexagonalIsotropic)
        return tr("%1, in this arrangement").arg(counted);
    return tr("%1, arranged as %2")
        .arg(counted, QString::number(count) + arrangementLetter(nextState.neighbours, rule.neighbourhood()));
}

QString NextStateText::verdict(const Pattern& pattern, const NextState& nextState)
{
    const Rule rule = comingRule(pattern);
    if (rule.as<MissingRule>())
        return tr("The rule is missing");
    if (rule.hasOwnStates())
        return nextState.next == nextState.state
                   ? tr("Stays in state %1").arg(nextState.state)
                   : tr("State %1 becomes %2").arg(nextState.state).arg(nextState.next);
    if (nextState.state > 1)
        return nextState.next == 0
                   ? tr("Fades away")
                   : tr("Fades: state %1 becomes %2").arg(nextState.state).arg(nextState.next);

    const QString why = rule.as<RangeRule>() ? tr("a sum of %1").arg(nextState.sum)
                                             : cause(rule.table(), nextState, nextState.state == 1);
    if (nextState.state == 1)
        return (nextState.next == 1 ? tr("Survives: %1") : tr("Dies: %1")).arg(why);
    return (nextState.next == 1 ? tr("Is born: %1") : tr("Stays dead: %1")).arg(why);
}

QString NextStateText::reasonInFile(const RuleFile& file, const NextState& nextState)
{
    constexpr int longestLine = 160;
    if (!file.table)
        return tr("This rule has no table whose line could be shown.");
    const auto line = file.decidingLine(nextState.cells);
    if (!line)
        return tr("No line of the table matches, so the cell stays as it is.");
    return tr("Line %1 of %2: %3")
        .arg(QString::number(line->number), printable(QString::fromStdString(file.name)),
             printable(QString::fromStdString(line->text)).simplified().left(longestLine));
}

QString NextStateText::reasonUnderMarks(const MarkedRule& rule, const NextState& nextState)
{
    const bool isAlive = rule.isAlive(nextState.state);
    const TableRule base = rule.base().steppingFrom(false);
    if (rule.isAlive(nextState.next) != base.transitions()[rule.countedIn(nextState.cells)])
        return tr("A wall or another fixed cell overrules the base rule here.");
    return joinSentences({tr("It has %n live neighbour(s).", "", std::popcount(nextState.neighbours)),
                          RuleText::sentence(RuleText::condition(base, isAlive), isAlive)});
}

QString NextStateText::reason(const Pattern& pattern, const NextState& nextState)
{
    const Rule rule = comingRule(pattern);
    if (const auto* fromFile = rule.as<FileRule>())
        return reasonInFile(fromFile->file(), nextState);
    if (const auto* marked = rule.as<MarkedRule>())
        return reasonUnderMarks(*marked, nextState);
    if (rule.as<MissingRule>())
        return RuleText::describe(rule);
    if (rule.as<SpatialRule>())
        return nextState.bestScore > nextState.sum
                   ? tr("It scores %1, and copies a neighbour who scores %2.")
                         .arg(nextState.sum)
                         .arg(nextState.bestScore)
                   : tr("It scores %1, and no neighbour scores more.").arg(nextState.sum);
    if (nextState.state > 1)
        return tr("A dying cell fades whatever its neighbours are.");

    const bool isAlive = nextState.state == 1;
    const auto* range = rule.as<RangeRule>();
    const Thresholds sums =
        range ? range->definition().steppingFrom(bit_test(pattern.generation, 0)) : Thresholds();
    const QString text = RuleText::sentence(range ? RuleText::condition(isAlive ? sums.survival : sums.birth)
                                                  : RuleText::condition(rule.table(), isAlive),
                                            isAlive);
    return (range ? range->definition().hasB0() : pattern.rule().table().hasB0())
               ? tr("%1 Under B0, “live” is what differs from the background.").arg(text)
               : text;
}

} // namespace lifechain
