#include "core/formats/rle/RleHeader.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/rules/SpatialParser.h"
#include "core/rules/range/RangeParser.h"

#include <algorithm>

namespace lifechain::rle {
namespace {

/// No header is longer than this, unless a long-range rule or a game runs on. The rest of its line is cells.
constexpr std::size_t longestHeader = 2048;

/// What the lines above the cells say, each as it is written.
struct Settings {
    std::optional<BigInt> width;
    std::optional<BigInt> height;
    /// The header does not have two plain numbers.
    bool isLoose = false;
    std::string_view headerRule;
    std::string_view taggedRule;
    /// From `#CXRLE`, and from the `#P` and `#R` that Golly ignores.
    std::optional<Point> position;
    std::optional<Point> oldPosition;
};

/// Removes `name =` from the start of `rest` and returns the name, which is empty if there is none.
std::string_view takeKey(std::string_view& rest)
{
    const auto isLetter = [](char character) {
        return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    };
    const std::string_view name = rest.substr(0, std::ranges::find_if_not(rest, isLetter) - rest.begin());
    const std::string_view after = text::trimmedLeft(rest.substr(name.size()));
    const bool hasSign = after.starts_with('=');
    // Golly needs no sign before a rule.
    if (name.empty() || (!hasSign && (name != "rule" || after.size() + name.size() == rest.size())))
        return {};
    rest = text::trimmedLeft(after.substr(hasSign ? 1 : 0));
    return name;
}

/// Whether `rest` is cells that a chat program joined to the header's line.
bool isJoinedCells(std::string_view rest)
{
    return text::madeOf(rest.substr(0, rest.find('!')),
                        "0123456789bo.ABCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxyz$ \t") &&
           text::hasAny(rest, "oOA$!") &&
           (text::hasAny(rest, "$!") || text::madeOf(rest, "0123456789boBOA.xyz \t"));
}

/// Whether `rest` is a count that was joined to `value` and then cut from its cell by the line's end.
/// A rule that is written with spaces has them in other places too.
bool isCutCount(std::string_view value, std::string_view rest)
{
    return !value.empty() && text::madeOf(value.substr(value.size() - 1), "0123456789") &&
           !text::hasAny(value, " \t") && text::madeOf(text::trimmed(rest), "0123456789");
}

/// A value may hold commas and spaces, so it ends only at the next key, at cells or with the line.
std::string_view takeValue(std::string_view& rest)
{
    std::size_t end = 0;
    for (; end < rest.size(); ++end) {
        const bool isSpace = text::isBlank(rest[end]);
        std::string_view next = rest.substr(end + 1);
        if ((isSpace || rest[end] == ',' || rest[end] == ';') && !takeKey(next).empty())
            break;
        if (isSpace && (isJoinedCells(next) || isCutCount(rest.substr(0, end), next)))
            break;
    }
    const std::string_view value = rest.substr(0, end);
    rest.remove_prefix(end);
    return value.substr(0, value.find_last_not_of(",; \t") + 1);
}

/// The start of `line` that can be a header. A rule's weights may take megabytes, but come without spaces.
std::string_view headerPart(std::string_view line)
{
    const std::string_view start = line.substr(0, longestHeader);
    const std::string_view value = text::trimmedLeft(start.substr(start.rfind('=') + 1));
    if (!isRangeNotation(text::lowered(value)) && !isSpatialNotation(text::lowered(value)))
        return start;
    return line.substr(0, std::min(line.find_first_of(text::blanks, start.size()),
                                   longestHeader + RuleScanner::longestRange));
}

/// Reads the header's keys into `settings`, and returns the rest of the line.
std::string_view readHeaderLine(std::string_view line, Settings& settings, PatternDraft& draft)
{
    std::string_view rest = headerPart(line);
    while (true) {
        rest.remove_prefix(std::min(rest.find_first_not_of(",; \t"), rest.size()));
        const std::string key = text::lowered(takeKey(rest));
        if (key.empty())
            break;
        const std::string_view value = takeValue(rest);
        if (key == "rule" || key == "rules") {
            settings.headerRule = value;
        } else if (key == "x" || key == "y") {
            const std::size_t digits = text::spanOf(value, "+-0123456789");
            (key == "x" ? settings.width : settings.height) = parseInteger(value.substr(0, digits));
            if (digits < value.size()) {
                draft.ignore(text::trimmedLeft(value.substr(digits)));
                settings.isLoose = true;
            }
        } else {
            draft.warnAt(line, FormatWarning::UnknownKey, field::Name{text::excerpt(key)});
        }
    }
    if (!settings.width || !settings.height) {
        draft.warnAt(line, FormatWarning::NoSizes);
        settings.isLoose = true;
    }
    return line.substr(rest.data() - line.data());
}

std::optional<Point> parsePoint(std::string_view x, std::string_view y)
{
    const auto left = parseInteger(text::trimmed(x));
    const auto top = parseInteger(text::trimmed(y));
    return left && top ? std::optional(Point{*left, *top}) : std::nullopt;
}

Result<> readExtendedLine(std::string_view line, Settings& settings, PatternDraft& draft)
{
    std::string_view rest = line.substr(std::string_view("#CXRLE").size(), longestHeader);
    while (!(rest = text::trimmedLeft(rest)).empty()) {
        const std::string_view start = rest;
        const std::string key = text::lowered(takeKey(rest));
        const std::string_view value = key.empty() ? text::takeWord(rest) : takeValue(rest);
        // A number past the limit is refused, since the pattern would be in the wrong place or time.
        const auto skip = [&]() -> Result<> {
            const std::string_view setting = start.substr(0, rest.data() - start.data());
            if (value.size() > limits::numberBits / 4)
                return draft.failAt(line, FormatError::BadNumber, field::Text{text::excerpt(setting)},
                                    field::LimitBits{limits::numberBits});
            draft.ignore(setting);
            return {};
        };
        if (key == "pos") {
            const std::size_t comma = value.find(',');
            settings.position = comma == value.npos
                                    ? std::nullopt
                                    : parsePoint(value.substr(0, comma), value.substr(comma + 1));
            if (!settings.position)
                LIFECHAIN_CHECK(skip());
        } else if (const auto generation = key == "gen" ? parseInteger(value) : std::nullopt) {
            // Keep the parity of a negative generation, since under B0 it is part of the pattern.
            draft.pattern().generation = *generation < 0 ? -*generation % 2 : *generation;
            if (*generation < 0)
                draft.warnAt(line, FormatWarning::NegativeGeneration,
                             field::Generation{draft.pattern().generation});
        } else if (key == "gen") {
            LIFECHAIN_CHECK(skip());
        }
        rest.remove_prefix(rest.starts_with(',') ? 1 : 0);
    }
    return {};
}

Result<> readTaggedLine(std::string_view line, Settings& settings, PatternDraft& draft)
{
    if (text::startsWithAnyCase(line, "#cxrle"))
        return readExtendedLine(line, settings, draft);
    const char tag = text::tagOf(line);
    if (tag == 'P' || tag == 'R' || tag == 'r') {
        const std::string_view value = text::trimmed(line.substr(2));
        std::string_view second = value;
        const std::string_view first = text::takeWord(second);
        if (const auto point = parsePoint(first, second); point && tag != 'r') {
            settings.oldPosition = point;
            return {};
        }
        if (tag != 'P' && !value.empty()) {
            settings.taggedRule = value;
            return {};
        }
    }
    draft.addRemark(line);
    return {};
}

Result<> chooseRule(const Settings& settings, PatternDraft& draft)
{
    if (settings.headerRule.empty())
        return draft.setRule(settings.taggedRule);
    LIFECHAIN_CHECK(draft.setRule(settings.headerRule));
    if (!settings.taggedRule.empty() && settings.taggedRule != settings.headerRule) {
        if (const auto tagged = parseRule(settings.taggedRule);
            !tagged || *tagged != draft.pattern().rule()) {
            draft.addComment(settings.taggedRule);
            draft.warnAt(settings.taggedRule, FormatWarning::TwoRules);
        } else {
            // The header may be spelt for Golly 3.3, and this line as the rule's author spelt it.
            draft.pattern().rule() = *tagged;
        }
    }
    return {};
}

/// On a bounded grid this follows Golly, which centres by the header's sizes if both fit.
Point chooseCorner(const Settings& settings, const Grid& grid)
{
    if (settings.position)
        return *settings.position;
    const auto extent = grid.extent();
    if (!extent)
        return settings.oldPosition.value_or(Point{});
    const BigInt width = settings.width.value_or(0);
    const BigInt height = settings.height.value_or(0);
    if (width > 0 && width <= extent->width && height > 0 && height <= extent->height)
        return {-(width / 2), -(height / 2)};
    return {-(grid.width / 2), -(grid.height / 2)};
}

} // namespace

bool isHeader(std::string_view line)
{
    return (line.starts_with('x') || line.starts_with('X')) &&
           text::trimmedLeft(line.substr(1)).starts_with('=');
}

std::optional<std::string_view> findHeader(std::string_view source)
{
    while (!source.empty()) {
        if (const std::string_view line = text::takeLine(source); isHeader(line))
            return line;
    }
    return std::nullopt;
}

Result<Preamble> readPreamble(PatternDraft& draft)
{
    const std::string_view source = draft.source();
    const auto header = findHeader(source);
    bool aboveHeader = header.has_value();
    Settings settings;
    std::string_view body = source.substr(source.size());
    for (std::string_view rest = source; !rest.empty();) {
        std::string_view line = text::takeLine(rest);
        if (line.empty())
            continue;
        if (line.starts_with('#')) {
            LIFECHAIN_CHECK(readTaggedLine(line, settings, draft));
            continue;
        }
        if (aboveHeader && !isHeader(line)) {
            draft.addComment(line);
            draft.warnAt(line, FormatWarning::TextAboveHeader);
            continue;
        }
        if (std::exchange(aboveHeader, false))
            line = readHeaderLine(line, settings, draft);
        if (!line.empty()) {
            body = source.substr(line.data() - source.data());
            break;
        }
    }

    LIFECHAIN_CHECK(chooseRule(settings, draft));
    const Rule& rule = draft.pattern().rule();
    if (!header && settings.taggedRule.empty())
        draft.warn(FormatWarning::NoHeader, field::Rule{rule});
    return Preamble{chooseCorner(settings, rule.grid()), body, header && !settings.isLoose};
}

} // namespace lifechain::rle
