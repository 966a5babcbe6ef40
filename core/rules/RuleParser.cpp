#include "core/rules/RuleParser.h"

#include "core/games/GameError.h"
#include "core/games/SpatialGame.h"
#include "core/rules/NamedRules.h"
#include "core/rules/RuleNotation.h"
#include "core/rules/RuleScanner.h"
#include "core/rules/SpatialParser.h"
#include "core/rules/range/RangeError.h"
#include "core/rules/range/RangeParser.h"

#include <algorithm>

namespace lifechain {
namespace {

bool isSmallLetter(char character)
{
    return character >= 'a' && character <= 'z';
}

/// People differ over the apostrophes, hyphens and ampersands in a name.
std::string bareName(std::string_view plain)
{
    std::string name;
    for (const char character : plain) {
        if (character == '&')
            name += "and";
        else if (std::string_view("'’-_").find(character) == plain.npos)
            name += character;
    }
    return name;
}

bool startsWithNumbered(std::string_view body, char letter)
{
    return body.size() > 1 && body[0] == letter && body[1] >= '0' && body[1] <= '9';
}

/// Whether to report the text as an unknown name, rather than point at a wrong character in it.
bool looksLikeName(std::string_view body)
{
    if (startsWithNumbered(body, 'g') || startsWithNumbered(body, 'c'))
        return false;
    const std::size_t afterPartLetters = std::min(body.find_first_not_of("bs"), body.size());
    if (afterPartLetters == 0)
        return body.find_first_of("0123456789/_") != 0;
    return afterPartLetters < body.size() && isSmallLetter(body[afterPartLetters]) &&
           body.find('/') == body.npos;
}

Result<Rule> scanElementary(RuleScanner& text)
{
    text.skip();
    const std::size_t place = text.place();
    const std::int64_t number = text.takeNumber();
    if (!text.atEnd())
        return text.refuseAt(text.place(), RuleError::Unexpected);
    if (number > 254 || number % 2 != 0)
        return text.refuseAt(place, RuleError::BadElementary);
    return Rule(TableRule::elementary(static_cast<int>(number)));
}

/// A slash is also a digit, so only the length tells where the states of a Generations rule begin.
std::optional<Neighbourhood> mapNeighbourhood(std::string_view digits)
{
    for (const auto kind : {Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::VonNeumann}) {
        const std::size_t count = mapDigitCount(kind);
        const bool endsThere = digits.size() > count && digits.size() - count < 10 &&
                               (digits[count] == '=' || digits[count] == '/');
        if (digits.size() == count || endsThere)
            return kind;
    }
    return std::nullopt;
}

Result<Rule> scanMap(RuleScanner& text, bool isMarked)
{
    text.skip(3);
    const auto neighbourhood = mapNeighbourhood(text.rest());
    if (!neighbourhood)
        return text.refuse(RuleError::BadMapLength,
                           field::Count{std::min(text.rest().find('='), text.rest().size())});
    std::vector<std::size_t> digits(mapDigitCount(*neighbourhood));
    for (std::size_t& digit : digits) {
        digit = mapDigits.find(text.peekTyped());
        if (digit == mapDigits.npos)
            return text.refuseAt(text.place(), RuleError::Unexpected);
        text.skip();
    }
    if (text.take('='))
        text.take('=');
    const bool namesStates = text.take('/');
    const auto states = namesStates ? scanStates(text) : 2;
    LIFECHAIN_CHECK(states);
    if (!text.atEnd())
        return text.refuseAt(text.place(), RuleError::Unexpected);

    Transitions transitions;
    for (unsigned cells = 0; cells < square::count; ++cells) {
        const unsigned index = mapIndex(cells, *neighbourhood, namesStates || isMarked);
        transitions[cells] = (digits[index / 6] & 32U >> index % 6) != 0;
    }
    return Rule(TableRule(transitions, *neighbourhood).withStates(*states));
}

Result<Rule> scanBody(RuleScanner& text, bool isMarked = false)
{
    const std::string_view body = text.rest();
    if (body.empty())
        return text.refuse(RuleError::Unrecognised);
    if (isSpatialNotation(body))
        return scanSpatialRule(text);
    if (body.find('/') == body.npos) {
        const std::string name = bareName(body);
        for (const NamedRule& named : namedRules()) {
            if (bareName(RuleScanner(named.name).rest()) == name)
                return parseNotation(named.notation);
        }
    }
    if (body.starts_with("map"))
        return scanMap(text, isMarked);
    if (startsWithNumbered(body, 'w'))
        return scanElementary(text);
    if (isRangeNotation(body))
        return scanRangeRule(text);
    if (looksLikeName(body))
        return text.refuse(RuleError::Unrecognised);
    return scanBirthAndSurvival(text);
}

/// The rule before the colon, which may end in the suffix of a `MarkedRule`.
Result<Rule> scanMarkedBody(RuleScanner& text)
{
    if (text.rest() == "stateinvestigator")
        return Rule(MarkedRule({}, MarkedRule::Marking::Investigator));
    for (const auto marking : MarkedRule::markings) {
        const std::string_view suffix = MarkedRule::suffixOf(marking);
        if (!text.rest().ends_with(RuleScanner(suffix).rest()))
            continue;
        RuleScanner body = text.takePart(text.rest().size() - suffix.size());
        const auto rule = scanBody(body, true);
        LIFECHAIN_CHECK(rule);
        const auto* base = rule->as<TableRule>();
        if (!base || !MarkedRule::canMark(*base))
            return text.refuse(RuleError::CannotBeMarked, field::Name{suffix});
        return Rule(MarkedRule(*base, marking));
    }
    auto rule = scanBody(text);
    if (const auto* table = rule ? rule->as<TableRule>() : nullptr;
        table && table->isGenerations() && table->hasB0())
        return text.refuse(RuleError::GenerationsWithB0);
    return rule;
}

} // namespace

bool isNickname(std::string_view text)
{
    const std::string name = bareName(RuleScanner(text).rest());
    return std::ranges::any_of(namedRules().subspan(1), [&name](const NamedRule& named) {
        return bareName(RuleScanner(named.name).rest()) == name;
    });
}

Result<Rule> parseNotation(std::string_view text)
{
    RuleScanner scanner(text);
    if (text.size() > RuleScanner::longest && !isRangeNotation(scanner.rest()) &&
        !isSpatialNotation(scanner.rest()))
        return scanner.refuse(RuleError::Unrecognised);
    if (text.size() > RuleScanner::longestRange)
        return scanner.refuse(RangeError::TooLong, field::Limit{RuleScanner::longestRange});
    RuleScanner body = scanner.takePart(scanner.rest().find(':'));
    if (body.atEnd())
        return scanner.refuse(RuleError::Empty);

    auto rule = scanMarkedBody(body);
    if (const auto* longRange = rule ? rule->as<RangeRule>() : nullptr)
        return scanRangeGrid(*longRange, scanner);
    if (!rule || !scanner.take(':'))
        return rule;
    const auto grid = scanGrid(scanner);
    LIFECHAIN_CHECK(grid);
    if (rule->as<SpatialRule>() && !SpatialGame::runsOn(*grid))
        return scanner.refuse(GameError::UnsupportedGrid);
    return rule->on(*grid);
}

} // namespace lifechain
