#include "chain/arena/ChallengeRules.h"

#include "chain/sending/fees/GasLimit.h"

#include <QRegularExpression>

namespace lifechain {
namespace {

// These figures mirror `Challenge.sol` and its games. A test checks that they agree.
constexpr std::int64_t gasForMatch = 140'000;
constexpr std::int64_t gasForWord = 22'500;
constexpr std::int64_t highestGasPerMove = 1'000'000;

std::int64_t movesInMatch(const ChallengeRules& rules)
{
    return std::int64_t{rules.turns} * (rules.game == Game::Dilemma ? 2 : 4);
}

std::int64_t gasAroundMove(Game game)
{
    return game == Game::Dilemma ? 700 : 6'000;
}

std::int64_t gasBesideMoves(const ChallengeRules& rules)
{
    return gasForMatch + gasForWord * rules.recordWords();
}

} // namespace

QString gameKeyword(Game game)
{
    return game == Game::Dilemma ? "dilemma" : "duel";
}

Result<Payoffs> Payoffs::parse(const QString& text)
{
    const auto refusal = fail(ArenaError::BadPayoffs, field::Text{text.left(60)});
    const QStringList parts = QString(text).replace(QChar(0x2212), '-').split(',');
    std::array<std::int32_t, 4> values{};
    if (parts.size() != std::ssize(values))
        return refusal;
    for (int index = 0; index < parts.size(); ++index) {
        bool isNumber = false;
        values[index] = parts[index].trimmed().toInt(&isNumber);
        if (!isNumber)
            return refusal;
    }
    return Payoffs{values[0], values[1], values[2], values[3]};
}

QString Payoffs::toString() const
{
    return QString("%1,%2,%3,%4").arg(reward).arg(sucker).arg(temptation).arg(punishment);
}

std::int32_t Payoffs::earned(bool defects, bool opponentDefects) const
{
    if (defects)
        return opponentDefects ? punishment : temptation;
    return opponentDefects ? sucker : reward;
}

ChallengeRules ChallengeRules::usual(Game game, std::optional<int> turns)
{
    const bool isDilemma = game == Game::Dilemma;
    ChallengeRules rules{.game = game, .turns = turns.value_or(isDilemma ? 200 : 12)};
    rules.gasPerMove = std::min(rules.mostGasPerMove() / 500 * 500, isDilemma ? 100'000 : 250'000);
    return rules;
}

int ChallengeRules::mostTurns(Game game)
{
    return game == Game::Dilemma ? 1'000 : 100;
}

Result<int> ChallengeRules::parseNoise(const QString& text)
{
    const QString plain = text.trimmed().replace(',', '.');
    const bool isPercent = plain.endsWith('%');
    bool isNumber = false;
    const double parts =
        plain.chopped(isPercent ? 1 : 0).toDouble(&isNumber) * noiseScale / (isPercent ? 100 : 1);
    if (!isNumber || !std::isfinite(parts) || parts < 0 || 2 * parts > noiseScale ||
        std::abs(parts - std::round(parts)) > 1e-6)
        return fail(ArenaError::BadNoise, field::Text{text.left(40)});
    return static_cast<int>(std::lround(parts));
}

Result<std::chrono::seconds> ChallengeRules::parseDuration(const QString& text)
{
    static const QRegularExpression form(R"(\A([0-9]{1,9}) ?([smhd])\z)");
    const QString plain = text.trimmed().toLower();
    if (plain == "never")
        return std::chrono::seconds();
    const QRegularExpressionMatch found = form.match(plain);
    const std::int64_t seconds = found.captured(1).toLongLong() *
                                 std::array{1, 60, 3'600, 86'400}[QString("smhd").indexOf(found.captured(2))];
    if (seconds == 0 || seconds > std::numeric_limits<std::uint32_t>::max())
        return fail(ArenaError::BadDuration, field::Text{text.left(40)});
    return std::chrono::seconds(seconds);
}

int ChallengeRules::recordWords() const
{
    return game == Game::Dilemma ? (turns + 255) / 256 * 4 : (turns + 1) / 2;
}

int ChallengeRules::mostGasPerMove() const
{
    const std::int64_t forMoves =
        static_cast<std::int64_t>(transactionGasCap) / 64 * 63 - gasBesideMoves(*this);
    const std::int64_t each = forMoves / std::max<std::int64_t>(movesInMatch(*this), 1);
    return static_cast<int>(std::min(each - gasAroundMove(game), highestGasPerMove));
}

std::uint64_t ChallengeRules::matchGas() const
{
    return (movesInMatch(*this) * (gasPerMove + gasAroundMove(game)) + gasBesideMoves(*this)) * 64 / 63;
}

std::uint64_t ChallengeRules::matchStateGas() const
{
    // One slot for each word of the record, and one for the outcome.
    return newSlotGas * (recordWords() + 1);
}

Result<> ChallengeRules::check() const
{
    if (turns < 1 || turns > mostTurns(game))
        return fail(ArenaError::BadTurns, field::Limit{mostTurns(game)});
    if (gasPerMove < leastGasPerMove || gasPerMove > mostGasPerMove())
        return fail(ArenaError::BadGasLimit, field::Least{leastGasPerMove}, field::Limit{mostGasPerMove()},
                    field::Count{turns});
    if (noise != 0 && game != Game::Dilemma)
        return fail(ArenaError::DuelHasNoNoise);
    if (noise < 0 || 2 * noise > noiseScale)
        return fail(ArenaError::BadNoise,
                    field::Text{QString::number(static_cast<double>(noise) / noiseScale)});
    if (entriesPerProfile < 0 || entriesPerProfile > std::numeric_limits<std::uint16_t>::max())
        return fail(ArenaError::BadEntryLimit, field::Limit{std::numeric_limits<std::uint16_t>::max()});
    return {};
}

std::optional<Error> ChallengeRules::warning() const
{
    if (game != Game::Dilemma || turns <= ChallengeRules().turns || !check())
        return std::nullopt;
    return makeError(ArenaError::LongMatch, field::Gas{gasPerMove});
}

} // namespace lifechain
