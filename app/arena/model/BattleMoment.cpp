#include "app/arena/model/BattleMoment.h"

#include "app/arena/model/ArenaText.h"
#include "app/text/NumberText.h"

namespace lifechain {

int BattleMoment::lastPosition(const Battle& battle)
{
    return static_cast<int>(course(battle).size()) - 1;
}

std::vector<std::array<std::int64_t, 2>> BattleMoment::course(const Battle& battle)
{
    std::vector<std::array<std::int64_t, 2>> points(battle.games.empty() ? 1 : 0);
    for (const DilemmaTurn& turn : battle.turns)
        points.push_back(turn.totals);
    for (const DuelRecord& one : battle.games) {
        for (const DuelGame& position : one.positions)
            points.push_back(
                {position.board().population(one.firstSide), position.board().population(1 - one.firstSide)});
    }
    return points;
}

BattleMoment BattleMoment::at(const Battle& battle, int position, const std::array<QString, 2>& names)
{
    BattleMoment moment;
    if (battle.games.empty())
        moment.readDilemma(battle, std::min(position, static_cast<int>(battle.turns.size())), names);
    else
        moment.readDuel(battle, position, names);
    return moment;
}

void BattleMoment::readDilemma(const Battle& battle, int position, const std::array<QString, 2>& names)
{
    caption = tr("Before the first turn");
    if (position == 0)
        return;
    const DilemmaTurn& turn = battle.turns[position - 1];
    scores = turn.totals;
    QStringList parts{tr("Turn %1 of %2").arg(numberText(position), numberText(battle.turns.size()))};
    for (int side = 0; side < 2; ++side) {
        for (int earlier = 0; earlier < position; ++earlier)
            faults[side] += battle.turns[earlier].faulted[side] ? 1 : 0;
        const QString deed = turn.faulted[side]    ? tr("%1 has a fault (%2)")
                             : turn.defected[side] ? tr("%1 defects (%2)")
                                                   : tr("%1 cooperates (%2)");
        const int earned = battle.rules.payoffs.earned(turn.defected[side], turn.defected[1 - side]);
        parts << deed.arg(names[side], QString::asprintf("%+d", earned));
        if (turn.flipped[side])
            parts.back() = tr("%1 by noise").arg(parts.back());
    }
    caption = ArenaText::joined(parts);
}

void BattleMoment::readDuel(const Battle& battle, int position, const std::array<QString, 2>& names)
{
    for (const DuelRecord& one : battle.games) {
        if (position < 0)
            break;
        const auto sideOf = [&one](int player) { return player ^ one.firstSide; };
        const int made = std::min(position, static_cast<int>(one.moves.size()));
        position -= static_cast<int>(one.positions.size());
        record = &one;
        game = &one.positions[made];
        for (int earlier = 0; earlier < made; ++earlier)
            faults[sideOf(earlier % 2)] += one.moves[earlier].isFault ? 1 : 0;
        const QString which = tr("Game %1").arg(&one - battle.games.data() + 1);
        if (made < std::ssize(one.moves)) {
            move = one.moves[made];
            caption = ArenaText::joined(
                {which, tr("move %1").arg(made + 1), ArenaText::move(names[sideOf(game->mover())], *move)});
            continue;
        }
        for (int player = 0; player < 2; ++player)
            scores[sideOf(player)] += game->points(player);
        const auto winner = game->leader();
        caption =
            ArenaText::joined({which, winner ? tr("%1 wins").arg(names[sideOf(*winner)]) : tr("a draw")});
    }
}

std::vector<int> cellsOf(const DuelMove& move)
{
    if (move.kind == DuelMove::Kind::Birth)
        return {move.cell, move.sacrifices[0], move.sacrifices[1]};
    return move.kind == DuelMove::Kind::Kill ? std::vector{move.cell} : std::vector<int>();
}

} // namespace lifechain
