#pragma once

#include "chain/arena/Community.h"
#include "chain/arena/code/StrategyFlags.h"

#include <QCoreApplication>

namespace lifechain {

/// The words that the arena's pages share. All of it is plain text, safe for one line.
class ArenaText
{
    Q_DECLARE_TR_FUNCTIONS(ArenaText)

public:
    static QString game(Game game);
    static QString rules(const ChallengeRules& rules);
    /// As in "13 strategies · 70 of 78 matches played".
    static QString counts(const ChallengeSummary& challenge);
    /// When it closes, and how many entries a profile has. Empty if it has neither limit.
    static QString limits(const ChallengeSummary& challenge);
    /// Empty if there are none.
    static QString flags(const StrategyFlags& flags);
    /// Sanitises a name from the chain. An empty one becomes "Unnamed".
    static QString name(const QString& given);
    static QString handle(const Profile& profile);
    static QString score(std::int64_t own, std::int64_t other);
    static QString world(const Address& address);
    /// The time of day if it is today, and otherwise the date.
    static QString when(const QDateTime& time);
    /// What the actor did, without their name. `subject` is the name of what they did it to.
    static QString news(const NewsItem& item, const QString& subject);
    /// Empty if `count` is 0.
    static QString faults(int count);
    /// "Won", "Drew" or "Lost", and that side's faults.
    static QString outcome(const Match& match, int side);
    static QString move(const QString& mover, const DuelMove& move);
    /// Joins the non-empty parts with " · ".
    static QString joined(QStringList parts);
};

} // namespace lifechain
