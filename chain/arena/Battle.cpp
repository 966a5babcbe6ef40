#include "chain/arena/Battle.h"

#include <cmath>

namespace lifechain {
namespace {

std::uint64_t bitField(const BigInt& word, int first, int width)
{
    return static_cast<std::uint64_t>((word >> first) & ((BigInt(1) << width) - 1));
}

/// As `Dilemma.sol` draws it.
std::array<bool, 2> noiseAt(const Battle& battle, int turn)
{
    constexpr int scale = ChallengeRules::noiseScale;
    if (battle.rules.noise == 0)
        return {};
    Bytes drawn;
    append(drawn, toWord(BigInt(battle.rules.seed) << 32 | battle.match.number));
    append(drawn, toWord(turn));
    const BigInt roll = fromBigEndian(keccak(drawn));
    return {roll % scale < battle.rules.noise, roll / scale % scale < battle.rules.noise};
}

/// Replays the turns into `battle`, and returns the resulting scores and faults.
Match replayDilemma(const AbiValues& record, Battle& battle)
{
    const ChallengeRules& rules = battle.rules;
    Match tally;
    for (int index = 0; index < rules.turns; ++index) {
        const auto isSet = [&](int plane) {
            return bit_test(record[index / 256 * 4 + plane].number, index % 256);
        };
        DilemmaTurn turn{{isSet(0), isSet(1)}, {isSet(2), isSet(3)}};
        const std::array<bool, 2> noise = noiseAt(battle, index);
        for (const int side : {0, 1}) {
            turn.flipped[side] = noise[side] && !turn.faulted[side];
            tally.scores[side] += rules.payoffs.earned(turn.defected[side], turn.defected[1 - side]);
            tally.faults[side] += turn.faulted[side] ? 1 : 0;
        }
        turn.totals = tally.scores;
        battle.turns.push_back(turn);
    }
    return tally;
}

std::optional<Match> replayDuel(const AbiValues& record, Battle& battle)
{
    const ChallengeRules& rules = battle.rules;
    Match tally;
    for (const int firstSide : {0, 1}) {
        DuelGame game(rules.seed + battle.match.number, rules.turns);
        DuelRecord played{firstSide, {}, {game}};
        while (!game.isOver()) {
            const int place = firstSide * 2 * rules.turns + game.movesMade();
            const DuelMove move = unpackDuelMove(bitField(record[place / 8].number, place % 8 * 32, 32));
            tally.faults[game.mover() ^ firstSide] += move.isFault ? 1 : 0;
            if (!game.play(move))
                return std::nullopt;
            played.moves.push_back(move);
            played.positions.push_back(game);
        }
        for (const int player : {0, 1})
            tally.scores[player ^ firstSide] += game.points(player);
        battle.games.push_back(std::move(played));
    }
    return tally;
}

} // namespace

int matchNumber(int one, int other)
{
    const int later = std::max(one, other);
    return later * (later - 1) / 2 + std::min(one, other);
}

std::pair<int, int> entrantsOf(int match)
{
    const int later = static_cast<int>((1 + std::sqrt(1 + 8.0 * match)) / 2);
    return {match - matchNumber(0, later), later};
}

Match Match::unpack(int number, const BigInt& outcome)
{
    const auto [a, b] = entrantsOf(number);
    const auto score = [&outcome](int first) {
        return static_cast<std::int64_t>(bitField(outcome, first, 64));
    };
    const auto faults = [&outcome](int first) { return static_cast<int>(bitField(outcome, first, 16)); };
    return {.number = number,
            .entrants = {a, b},
            .played = outcome != 0,
            .scores = {score(0), score(64)},
            .faults = {faults(128), faults(144)},
            .block = bitField(outcome, 160, 64)};
}

std::optional<Battle> Battle::replay(const ChallengeRules& rules, const Match& match, const AbiValues& record)
{
    if (std::ssize(record) != rules.recordWords())
        return std::nullopt;
    Battle battle{.rules = rules, .match = match, .record = record};
    const auto tally =
        rules.game == Game::Dilemma ? replayDilemma(record, battle) : replayDuel(record, battle);
    if (!tally || tally->scores != match.scores || tally->faults != match.faults)
        return std::nullopt;
    return battle;
}

DuelMove unpackDuelMove(std::uint32_t packed)
{
    const auto byte = [packed](int index) { return static_cast<int>(packed >> (8 * index) & 0xff); };
    switch (byte(3)) {
    case 0:
        return {};
    case 1:
        return DuelMove::kill(byte(0));
    case 2:
        return DuelMove::birth(byte(0), byte(1), byte(2));
    default:
        return DuelMove::fault();
    }
}

} // namespace lifechain
