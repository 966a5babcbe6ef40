#include "app/text/NextStateText.h"

#include "app/text/RuleText.h"

#include <bit>

namespace lifechain {

QString NextStateText::causeOfDeath(const Rule& rule, int neighbours)
{
    bool survivesWithFewer = false;
    bool survivesWithMore = false;
    for (int count = 0; count <= neighbourCount(rule.table().neighbourhood()); ++count) {
        if (rule.table().share(true, count) != TableRule::Share::None)
            (count < neighbours ? survivesWithFewer : survivesWithMore) = true;
    }
    if (survivesWithFewer == survivesWithMore)
        return {};
    return survivesWithMore ? tr("underpopulation") : tr("overpopulation");
}

QString NextStateText::verdict(const Pattern& pattern, const NextState& nextState)
{
    if (nextState.state > 1)
        return nextState.next == 0
                   ? tr("Fades away")
                   : tr("Fades: state %1 becomes %2").arg(nextState.state).arg(nextState.next);

    const Rule rule = comingRule(pattern);
    const int count = std::popcount(nextState.neighbours);
    const bool arranged = rule.table().share(nextState.state == 1, count) == TableRule::Share::Some;
    QString cause = tr("%n neighbour(s)", "", count);
    if (arranged && rule.table().family() == TableRule::Family::Isotropic)
        cause =
            tr("%1, arranged as %2").arg(cause, QString::number(count) + henselLetter(nextState.neighbours));
    else if (arranged)
        cause = tr("%1, in this arrangement").arg(cause);
    else if (const QString death = causeOfDeath(rule, count);
             nextState.state == 1 && nextState.next != 1 && !death.isEmpty())
        cause = tr("%1, %2").arg(cause, death);

    if (nextState.state == 1)
        return (nextState.next == 1 ? tr("Survives: %1") : tr("Dies: %1")).arg(cause);
    return (nextState.next == 1 ? tr("Is born: %1") : tr("Stays dead: %1")).arg(cause);
}

QString NextStateText::reason(const Pattern& pattern, const NextState& nextState)
{
    if (nextState.state > 1)
        return tr("A dying cell fades whatever its neighbours are.");
    const QString condition = RuleText::condition(comingRule(pattern), nextState.state == 1);
    QString text;
    if (nextState.state == 1)
        text = condition.isEmpty() ? tr("No live cell survives.")
                                   : tr("A live cell survives %1.").arg(condition);
    else
        text = condition.isEmpty() ? tr("No cell is born.") : tr("A dead cell is born %1.").arg(condition);
    return pattern.rule().table().hasB0()
               ? tr("%1 Under B0, “live” is what differs from the background.").arg(text)
               : text;
}

} // namespace lifechain
