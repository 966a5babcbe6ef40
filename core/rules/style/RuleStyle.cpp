#include "core/rules/style/RuleStyle.h"

#include "core/games/SpatialGame.h"
#include "core/rules/style/Icons.h"
#include "core/rules/style/MarkedStyle.h"

namespace lifechain {
namespace {

void paintGradient(Rgb from, Rgb to, RuleStyle& style)
{
    const int last = static_cast<int>(style.states.size()) - 1;
    for (int state = 1; state <= last; ++state) {
        Rgb colour = 0;
        for (const int shift : {16, 8, 0}) {
            const int start = static_cast<int>(from >> shift & 0xffU);
            const int end = static_cast<int>(to >> shift & 0xffU);
            colour |= static_cast<Rgb>(start + (end - start) * (state - 1) / std::max(last - 1, 1)) << shift;
        }
        style.states[state].colour = colour;
    }
}

/// For a rule whose number of states is unknown. A gradient over all 255 would make the low ones look alike.
void paintApart(RuleStyle& style)
{
    constexpr auto colours = std::to_array<Rgb>({0xff5050, 0x40a0ff, 0xffd030, 0x40d060, 0xd070ff, 0x30d8d8,
                                                 0xff9030, 0xff90c0, 0xa0c030, 0x8080ff, 0xb08050});
    for (std::size_t state = 1; state < style.states.size(); ++state)
        style.states[state].colour = colours[(state - 1) % colours.size()];
}

void styleStrategies(const SpatialGame& game, RuleStyle& style)
{
    for (int state = 0; state < game.strategies(); ++state) {
        style.states[state] = {strategyColour(state), game.names[state]};
        std::ranges::replace(style.states[state].name, '_', ' ');
    }
}

/// As in Golly, a line that makes no sense is ignored, and so is whatever follows the numbers.
Result<> readColours(const RuleSection& section, RuleStyle& style)
{
    return section.forEachLine({}, [&style](std::string_view line, std::int64_t) {
        std::vector<std::int64_t> numbers;
        while (const auto number = numbers.size() < 6 ? text::takeNumber(line) : std::nullopt) {
            numbers.push_back(*number);
            line.remove_prefix(text::spanOf(line, ", \t"));
        }
        const auto colourAt = [&numbers](std::size_t first) {
            const auto part = [&](std::size_t index) {
                return static_cast<Rgb>(numbers[first + index] & 0xff);
            };
            return part(0) << 16 | part(1) << 8 | part(2);
        };
        if (numbers.size() == 6)
            paintGradient(colourAt(0), colourAt(3), style);
        else if (numbers.size() >= 4 && numbers[0] >= 0 && numbers[0] < std::ssize(style.states))
            style.states[numbers[0]].colour = colourAt(1);
        return Result<>();
    });
}

Result<> readNames(const RuleSection& section, RuleStyle& style)
{
    constexpr std::size_t longestName = 200;
    return section.forEachLine({}, [&style](std::string_view line, std::int64_t) {
        if (const auto state = text::takeNumber(line); state >= 0 && state < std::ssize(style.states))
            style.states[*state].name = text::wholeCharacters(text::trimmed(line), longestName);
        return Result<>();
    });
}

/// The files that may style the rule, in order of priority.
std::vector<RuleSource> styleSourcesOf(const Rule& rule, const RuleFinder& finder)
{
    const std::string name = rule.on({}).toGollyString();
    std::vector<RuleSource> sources = finder.sourcesOf(name);
    sources.erase(std::ranges::find_if(sources, &RuleSource::hasTransitions), sources.end());
    if (const auto* fromFile = rule.as<FileRule>()) {
        const RuleSource& own = fromFile->file().source;
        sources.insert(own.isCarried ? sources.begin() : sources.end(), own);
    }
    if (const std::size_t hyphen = name.rfind('-'); hyphen != name.npos)
        std::ranges::move(finder.sourcesOf(name.substr(0, hyphen) + "-shared"), std::back_inserter(sources));
    return sources;
}

using SectionReader = Result<> (*)(const RuleSection&, RuleStyle&);

/// Reads the first source that has any of the sections.
void readFirst(const std::vector<RuleSource>& sources,
               std::initializer_list<std::pair<std::string_view, SectionReader>> readers, RuleStyle& style)
{
    bool found = false;
    for (auto source = sources.begin(); source != sources.end() && !found; ++source) {
        for (const auto& [keyword, read] : readers) {
            const auto section = findSection(source->text, keyword, source->firstLine);
            found = found || section;
            if (const auto outcome = section ? read(*section, style) : Result<>(); !outcome)
                style.warnings.push_back(outcome.error());
        }
    }
}

} // namespace

RuleStyle styleOf(const Rule& rule, const RuleFinder& finder)
{
    RuleStyle style{std::vector<StateStyle>(rule.states())};
    if (const auto* marked = rule.as<MarkedRule>())
        style.states = markedStyle(marked->marking());
    if (rule.as<FileRule>())
        paintGradient(0xff0000, 0xffff00, style);
    if (const auto* spatial = rule.as<SpatialRule>())
        styleStrategies(spatial->game(), style);
    if (rule.as<MissingRule>())
        paintApart(style);
    const std::vector<RuleSource> sources = styleSourcesOf(rule, finder);
    readFirst(sources, {{"@COLORS", readColours}}, style);
    readFirst(sources, {{"@NAMES", readNames}}, style);
    readFirst(sources, {{"@ICONS", readIcons}, {"@SHAPES", readShapes}}, style);
    return style;
}

} // namespace lifechain
