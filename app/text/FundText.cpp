#include "app/text/FundText.h"

#include "app/text/Language.h"
#include "app/text/NumberText.h"

namespace lifechain {

QString FundText::kind(bool isLocked, const QString& owner)
{
    if (!isLocked && owner.isEmpty())
        return tr("The fund is not locked: you can take it back or change the reward.");
    return isLocked ? tr("The fund is locked for good: coins leave it only as rewards, and the reward cannot "
                         "change.")
                    : tr("The fund is not locked: its owner, %1, can take it back or change the reward.")
                          .arg(owner);
}

QString FundText::life(const BigInt& rewards, const BigInt& seconds)
{
    return tr("The fund pays for %1 step(s), and lasts about %2 if each reward is claimed when it is due.",
              "", pluralOf(rewards))
        .arg(numberText(rewards), duration(seconds));
}

QString FundText::lockedTerms(const QString& fund, const QString& reward, std::uint32_t interval)
{
    return tr("Its fund of %1, and all that is added, then leaves only as rewards of %2, at most once in %3 "
              "s.")
        .arg(fund, reward, numberText(interval));
}

QString FundText::shortfall(const QString& stepCost, const QString& reward, bool isForGood)
{
    return joinSentences(
        {tr("A step costs about %1 and would earn %2, so no stranger gains by stepping it.")
             .arg(stepCost, reward),
         isForGood ? tr("Unless gas gets cheaper, the coins are stranded for good.") : QString()});
}

QString FundText::offeredToContract(const QString& contract)
{
    return tr("%1 is a contract. It can accept only if it can make calls, as a shared wallet can, and "
              "whoever "
              "can make it do so gets the world and its fund.")
        .arg(contract);
}

QString FundText::duration(const BigInt& seconds)
{
    constexpr int minute = 60;
    constexpr int hour = 60 * minute;
    constexpr int day = 24 * hour;
    constexpr int year = 365 * day;
    // Two of a unit at the least, so that rounding says little that is wrong.
    const int unit = seconds >= 2 * year     ? year
                     : seconds >= 2 * day    ? day
                     : seconds >= 2 * hour   ? hour
                     : seconds >= 2 * minute ? minute
                                             : 1;
    const BigInt count = (seconds + unit / 2) / unit;
    const QString pattern = unit == year     ? tr("%1 year(s)", "", pluralOf(count))
                            : unit == day    ? tr("%1 day(s)", "", pluralOf(count))
                            : unit == hour   ? tr("%1 hour(s)", "", pluralOf(count))
                            : unit == minute ? tr("%1 minute(s)", "", pluralOf(count))
                                             : tr("%1 second(s)", "", pluralOf(count));
    return pattern.arg(numberText(count));
}

} // namespace lifechain
