#include "core/rules/RuleNotation.h"

#include "core/games/SpatialGame.h"
#include "core/rules/range/RangeDefinition.h"

#include <fmt/core.h>

#include <bit>

namespace lifechain {
namespace {

/// The letters that follow a digit, in whichever of the plain and the `-` spelling is shorter.
std::string spellLetters(const TableRule& rule, bool alive, int neighbours)
{
    const Neighbourhood kind = rule.neighbourhood();
    std::bitset<128> leadsToLife;
    for (unsigned cells = 0; cells < square::count; ++cells) {
        if ((cells & ~neighbourBits(kind)) == 0 && std::popcount(cells) == neighbours)
            leadsToLife[arrangementLetter(cells, kind)] =
                rule.transitions()[cells | (alive ? square::Centre : 0)];
    }
    std::string included;
    std::string excluded = "-";
    for (const char letter : arrangementLetters(neighbours, kind))
        (leadsToLife[letter] ? included : excluded) += letter;
    return excluded.size() < included.size() ? excluded : included;
}

std::string spellCounts(const TableRule& rule, bool alive)
{
    std::string text;
    for (int neighbours = 0; neighbours <= neighbourCount(rule.neighbourhood()); ++neighbours) {
        const TableRule::Share share = rule.share(alive, neighbours);
        if (share != TableRule::Share::None)
            text += static_cast<char>('0' + neighbours);
        if (share == TableRule::Share::Some)
            text += spellLetters(rule, alive, neighbours);
    }
    return text;
}

std::string spellMap(const TableRule& rule, bool isMarked)
{
    std::string text(mapDigitCount(rule.neighbourhood()), 0);
    for (unsigned cells = 0; cells < square::count; ++cells) {
        const unsigned index = mapIndex(cells, rule.neighbourhood(), isMarked || rule.isGenerations());
        if (rule.transitions()[cells])
            text[index / 6] = static_cast<char>(text[index / 6] | 32 >> index % 6);
    }
    for (char& digit : text)
        digit = mapDigits[digit];
    return "MAP" + text + (rule.isGenerations() ? fmt::format("/{}", rule.states()) : "");
}

std::string spellWithoutGrid(const TableRule& rule, GenerationsOrder order, bool isMarked = false)
{
    if (const auto number = rule.elementaryNumber())
        return fmt::format("W{}", *number);
    // No version of Golly reads the letters of hexagonal rules.
    if (rule.family() == TableRule::Family::Map ||
        (rule.family() == TableRule::Family::HexagonalIsotropic && order == GenerationsOrder::SurvivalFirst))
        return spellMap(rule, isMarked);
    const std::string birth = spellCounts(rule, false);
    const std::string survival = spellCounts(rule, true);
    const char* const suffix = std::array{"", "H", "V"}[static_cast<int>(rule.neighbourhood())];
    if (!rule.isGenerations())
        return fmt::format("B{}/S{}{}", birth, survival, suffix);
    if (order == GenerationsOrder::BirthFirst)
        return fmt::format("B{}/S{}/C{}{}", birth, survival, rule.states(), suffix);
    return fmt::format("{}/{}/{}{}", survival, birth, rule.states(), suffix);
}

std::string spellWithoutGrid(const MarkedRule& rule, GenerationsOrder order)
{
    // Golly 3.3 knows this one rule of the family, and only by this name.
    const std::string base = rule.base() == TableRule() ? "Life" : spellWithoutGrid(rule.base(), order, true);
    return base + std::string(MarkedRule::suffixOf(rule.marking()));
}

std::string spellWithoutGrid(const FileRule& rule, GenerationsOrder /*order*/)
{
    return rule.name();
}

std::string spellWithoutGrid(const RangeRule& rule, GenerationsOrder order)
{
    return order == GenerationsOrder::SurvivalFirst ? rule.definition().gollyNotation : rule.notation();
}

std::string spellWithoutGrid(const SpatialRule& rule, GenerationsOrder /*order*/)
{
    return rule.game().notation();
}

std::string spellWithoutGrid(const MissingRule& rule, GenerationsOrder /*order*/)
{
    return rule.name;
}

} // namespace

std::string spell(const Rule& rule, GenerationsOrder order)
{
    const std::string grid = rule.grid().toString();
    return std::visit([order](const auto& kind) { return spellWithoutGrid(kind, order); }, rule.kind()) +
           (grid.empty() ? "" : ":") + grid;
}

std::size_t mapDigitCount(Neighbourhood neighbourhood)
{
    return ((std::size_t{2} << neighbourCount(neighbourhood)) + 5) / 6;
}

unsigned mapIndex(unsigned cells, Neighbourhood neighbourhood, bool hasSuffix)
{
    using namespace square;
    const bool upsideDown = neighbourhood == Neighbourhood::Hexagonal && !hasSuffix;
    const unsigned used = neighbourBits(neighbourhood) | Centre;
    unsigned index = 0;
    for (const unsigned bit : upsideDown ? std::array{SW, S, SE, W, Centre, E, NW, N, NE}
                                         : std::array{NW, N, NE, W, Centre, E, SW, S, SE}) {
        if ((used & bit) != 0)
            index = index * 2 + ((cells & bit) != 0 ? 1 : 0);
    }
    return index;
}

} // namespace lifechain
