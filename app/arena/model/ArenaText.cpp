#include "app/arena/model/ArenaText.h"

#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "app/text/errors/ErrorText.h"

namespace lifechain {

QString ArenaText::game(Game game)
{
    return game == Game::Dilemma ? tr("Prisoner's dilemma") : tr("Life duel");
}

QString ArenaText::rules(const ChallengeRules& rules)
{
    const QString gas = tr("%1 gas a move").arg(numberText(rules.gasPerMove));
    if (rules.game == Game::Duel)
        return joined({game(rules.game), tr("%n move(s) each, from both sides", "", rules.turns), gas});
    return joined(
        {game(rules.game), tr("%1 turn(s)", "", pluralOf(rules.turns)).arg(numberText(rules.turns)),
         tr("payoffs %1").arg(rules.payoffs.toString()), gas,
         rules.noise == 0
             ? QString()
             : tr("%1% noise")
                   .arg(localDecimal(QString::number(100.0 * rules.noise / ChallengeRules::noiseScale)))});
}

QString ArenaText::limits(const ChallengeSummary& challenge)
{
    const QString closing =
        challenge.closesAt < QDateTime::currentDateTimeUtc() ? tr("closed on %1") : tr("closes on %1");
    const int entries = challenge.rules.entriesPerProfile;
    return joined({challenge.closesAt.isValid() ? closing.arg(QLocale().toString(
                                                      challenge.closesAt.toLocalTime(), QLocale::ShortFormat))
                                                : QString(),
                   entries == 0 ? QString() : tr("at most %1 from each profile").arg(entries)});
}

QString ArenaText::flags(const StrategyFlags& flags)
{
    const QString words =
        joined({flags.readsBlock ? tr("Depends on the block") : QString(),
                flags.readsChangeableState ? tr("May depend on changeable state") : QString(),
                flags.hasChanged ? tr("Its code has changed") : QString()});
    return words.isEmpty() ? words : "⚠ " + words;
}

QString ArenaText::counts(const ChallengeSummary& challenge)
{
    if (challenge.competitors() < 2)
        return challenge.competitors() == 0 ? tr("No strategies yet") : tr("1 strategy, waiting for a rival");
    const QString all = numberText(challenge.matches());
    return joined(
        {tr("%1 strategies", "", pluralOf(challenge.competitors())).arg(numberText(challenge.competitors())),
         challenge.outstanding() > 0 ? tr("%1 of %2 played").arg(numberText(challenge.played), all)
                                     : tr("%1 match(es)", "", pluralOf(challenge.played)).arg(all)});
}

QString ArenaText::name(const QString& given)
{
    const QString shown = printable(given).simplified();
    return shown.isEmpty() ? tr("Unnamed") : shown;
}

QString ArenaText::handle(const Profile& profile)
{
    const QString label = printable(profile.label());
    return profile.handle.isEmpty() || label.contains('@') ? label : '@' + label;
}

QString ArenaText::score(std::int64_t own, std::int64_t other)
{
    return numberText(own) + " : " + numberText(other);
}

QString ArenaText::faults(int count)
{
    return count == 0 ? QString() : tr("%1 fault(s)", "", pluralOf(count)).arg(numberText(count));
}

QString ArenaText::outcome(const Match& match, int side)
{
    const std::int64_t lead = match.scores[side] - match.scores[1 - side];
    return joined({lead > 0 ? tr("Won") : lead == 0 ? tr("Drew") : tr("Lost"), faults(match.faults[side])});
}

QString ArenaText::move(const QString& mover, const DuelMove& move)
{
    const QString cell = QString("%1, %2").arg(move.cell % duelSide).arg(move.cell / duelSide);
    if (move.kind == DuelMove::Kind::Kill)
        return tr("%1: removes the cell at %2").arg(mover, cell);
    if (move.kind == DuelMove::Kind::Birth)
        return tr("%1: gives two cells for one at %2").arg(mover, cell);
    return (move.isFault ? tr("%1: a fault, which counts as a pass") : tr("%1: passes")).arg(mover);
}

QString ArenaText::joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString ArenaText::world(const Address& address)
{
    return tr("World %1").arg(address.toShortString());
}

QString ArenaText::when(const QDateTime& time)
{
    const QDateTime local = time.toLocalTime();
    return local.date() == QDate::currentDate() ? QLocale().toString(local.time(), "HH:mm")
                                                : QLocale().toString(local.date(), QLocale::ShortFormat);
}

QString ArenaText::news(const NewsItem& item, const QString& subject)
{
    using Action = NewsItem::Action;
    if (item.action == Action::Commented) {
        const QString said =
            item.subject.match ? tr("Commented on a battle of “%1”: %2") : tr("Commented on “%1”: %2");
        return said.arg(subject, printable(item.text));
    }
    return (item.action == Action::CreatedChallenge ? tr("Created the challenge “%1”.")
            : item.action == Action::ListedStrategy ? tr("Added the strategy “%1”.")
                                                    : tr("Began to follow “%1”."))
        .arg(subject);
}

} // namespace lifechain
