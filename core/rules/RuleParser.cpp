#include "core/rules/RuleParser.h"

#include "core/base/Limits.h"
#include "core/rules/NamedRules.h"

#include <algorithm>

namespace lifechain {
namespace {

bool isAsciiDigit(char character)
{
    return character >= '0' && character <= '9';
}

bool continuesUtf8(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// A rule's text in lower case without spaces, and the way back to what was typed.
class RuleText
{
public:
    explicit RuleText(std::string_view typed)
        : m_typed(typed.substr(0, longest))
    {
        for (std::size_t index = 0; index < m_typed.size(); ++index) {
            const char character = m_typed[index];
            if (character == ' ' || character == '\t' || character == '\r' || character == '\n')
                continue;
            m_plain +=
                character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
            m_places.push_back(index);
        }
    }

    /// No real rule is near this long; it bounds the work done on hostile input.
    static constexpr std::size_t longest = 512;

    std::string_view plain() const { return m_plain; }

    template <typename... Details>
    tl::unexpected<Error> refuse(RuleError code, const Details&... details) const
    {
        std::size_t length = std::min<std::size_t>(m_typed.size(), 48);
        while (length > 0 && length < m_typed.size() && continuesUtf8(m_typed[length]))
            --length;
        return fail(code, std::string(m_typed.substr(0, length)) + (length < m_typed.size() ? "…" : ""),
                    details...);
    }

    tl::unexpected<Error> refuseAt(RuleError code, std::size_t plainIndex) const
    {
        const std::size_t start = m_places[plainIndex];
        std::size_t end = start + 1;
        while (end < m_typed.size() && continuesUtf8(m_typed[end]))
            ++end;
        return refuse(code, m_typed.substr(start, end - start), start + 1);
    }

private:
    std::string_view m_typed;
    std::string m_plain;
    std::vector<std::size_t> m_places;
};

std::optional<RuleError> otherFamily(std::string_view body)
{
    const auto startsWithNumbered = [body](char letter) {
        return body.size() > 1 && body[0] == letter && isAsciiDigit(body[1]);
    };
    const auto madeOf = [body](std::string_view allowed) {
        return body.find_first_not_of(allowed) == body.npos;
    };
    if (body.starts_with("map"))
        return RuleError::Map;
    if (body.ends_with("history") || body.ends_with("super"))
        return RuleError::History;
    if (startsWithNumbered('w'))
        return RuleError::Elementary;
    if (startsWithNumbered('r') || (madeOf("0123456789,") && std::ranges::count(body, ',') == 4))
        return RuleError::LargerThanLife;
    if (!std::ranges::any_of(body, isAsciiDigit) || !madeOf("0123456789/-bsgcekainyqjrtwzhv"))
        return std::nullopt;
    const std::size_t lastPart = body.rfind('/') + 1;
    if (startsWithNumbered('g') || (std::ranges::count(body, '/') == 2 && lastPart < body.size()))
        return RuleError::Generations;
    if (body.ends_with('h') || body.ends_with('v'))
        return RuleError::OtherNeighbourhood;
    for (std::size_t index = 1; index < body.size(); ++index) {
        if (isAsciiDigit(body[index - 1]) &&
            std::string_view("-cekainyqjrtwz").find(body[index]) != body.npos)
            return RuleError::Isotropic;
    }
    return std::nullopt;
}

Result<Rule> parseCounts(const RuleText& text, std::string_view body)
{
    struct Part {
        char letter = 0;
        Counts counts = 0;
    };
    std::array<Part, 2> parts;
    std::size_t at = 0;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (index == 1 && at == body.size())
            return text.refuse(RuleError::MissingPart);
        if (index == 1 && (body[at] == '/' || body[at] == '_'))
            ++at;
        if (at < body.size() && (body[at] == 'b' || body[at] == 's') && body[at] != parts[0].letter)
            parts[index].letter = body[at++];
        for (; at < body.size() && isAsciiDigit(body[at]); ++at) {
            if (body[at] == '9')
                return text.refuseAt(RuleError::TooManyNeighbours, at);
            parts[index].counts |= 1U << (body[at] - '0');
        }
    }
    if (at < body.size()) {
        const bool looksLikeName = at <= 2 && parts[0].counts == 0 && parts[1].counts == 0;
        return looksLikeName ? text.refuse(RuleError::Unrecognised)
                             : text.refuseAt(RuleError::Unexpected, at);
    }
    const bool birthFirst = parts[0].letter == 'b' || parts[1].letter == 's';
    return Rule(parts[birthFirst ? 0 : 1].counts, parts[birthFirst ? 1 : 0].counts);
}

Result<Rule> parseBody(const RuleText& text, std::string_view body)
{
    for (const NamedRule& named : namedRules()) {
        if (RuleText(named.name).plain() == body)
            return parseRule(named.notation);
    }
    if (const auto family = otherFamily(body))
        return text.refuse(*family);
    return parseCounts(text, body);
}

Result<Grid> parseGrid(const RuleText& text, std::string_view suffix)
{
    if (suffix.size() < 2 || !isAsciiDigit(suffix[1]))
        return text.refuse(RuleError::BadGrid);
    if (std::string_view("pkcs").find(suffix[0]) != suffix.npos ||
        (suffix[0] == 't' && suffix.find_first_of("+-") != suffix.npos))
        return text.refuse(RuleError::OtherGrid);

    const std::string_view sizes = suffix.substr(1);
    const std::size_t comma = sizes.find(',');
    const auto width = parseInteger(sizes.substr(0, comma));
    const auto height = comma == sizes.npos ? width : parseInteger(sizes.substr(comma + 1));
    if (suffix[0] != 't' || !width || !height)
        return text.refuse(RuleError::BadGrid);
    if (*width == 0 && *height == 0)
        return Grid{};
    if (*width == 0 || *height == 0)
        return text.refuse(RuleError::OtherGrid);
    if (std::max(*width, *height) > limits::gridSide || *width * *height > limits::gridCells)
        return text.refuse(RuleError::GridTooLarge, limits::gridSide, limits::gridCells);
    return Grid::torus(saturate(*width), saturate(*height));
}

} // namespace

Result<Rule> parseRule(std::string_view text)
{
    const RuleText source(text);
    if (text.size() > RuleText::longest)
        return source.refuse(RuleError::Unrecognised);
    const std::size_t colon = source.plain().find(':');
    const std::string_view body = source.plain().substr(0, colon);
    if (body.empty())
        return source.refuse(RuleError::Empty);

    auto rule = parseBody(source, body);
    if (!rule || colon == std::string_view::npos)
        return rule;
    const auto grid = parseGrid(source, source.plain().substr(colon + 1));
    LIFECHAIN_CHECK(grid);
    return rule->on(*grid);
}

} // namespace lifechain
