#include "core/rules/SpatialParser.h"

#include "core/games/GameError.h"
#include "core/games/SpatialGame.h"

namespace lifechain {
namespace {

Result<> expectInGame(RuleScanner& text, bool isThere)
{
    if (isThere)
        return {};
    if (text.atEnd())
        return text.refuse(GameError::Unfinished);
    return text.refuseAt(text.place(), GameError::Unexpected);
}

/// Adds a strategy such as `/Hawk(5,1)` to the game, and returns how many payoffs it has.
Result<std::size_t> scanStrategy(RuleScanner& text, SpatialGame& game)
{
    LIFECHAIN_CHECK(expectInGame(text, text.take('/')));
    std::string& name = game.names.emplace_back();
    for (; SpatialGame::isNameCharacter(text.peek()) && name.size() < SpatialGame::longestName; text.skip())
        name += text.peekTyped();
    LIFECHAIN_CHECK(expectInGame(text, text.take('(')));
    const std::size_t before = game.payoffs.size();
    do {
        const int sign = text.take('-') ? -1 : 1;
        const std::size_t place = text.place();
        LIFECHAIN_CHECK(expectInGame(text, text.atDigit()));
        const std::int64_t payoff = text.takeNumber();
        if (payoff > SpatialGame::largestPayoff)
            return text.refuseAt(place, GameError::PayoffTooLarge, field::Limit{SpatialGame::largestPayoff});
        game.payoffs.push_back(sign * payoff);
    } while (text.take(','));
    LIFECHAIN_CHECK(expectInGame(text, text.take(')')));
    return game.payoffs.size() - before;
}

} // namespace

bool isSpatialNotation(std::string_view body)
{
    return body.starts_with("game/") || body == "nowakmay";
}

Result<Rule> scanSpatialRule(RuleScanner& text)
{
    if (text.rest() == "nowakmay")
        return Rule(SpatialRule(SpatialGame::nowakMay()));
    text.skip(std::string_view("game").size());
    SpatialGame game;
    std::vector<std::size_t> lengths;
    while (!text.atEnd()) {
        const auto length = scanStrategy(text, game);
        LIFECHAIN_CHECK(length);
        lengths.push_back(*length);
    }
    for (std::size_t row = 0; row < lengths.size(); ++row) {
        if (lengths[row] != lengths.size())
            return text.refuse(GameError::BadRow, field::Index{row + 1}, field::Count{lengths[row]},
                               field::Expected{lengths.size()});
    }
    auto valid = SpatialGame::from(std::move(game));
    LIFECHAIN_CHECK(valid);
    return Rule(SpatialRule(std::move(*valid)));
}

} // namespace lifechain
