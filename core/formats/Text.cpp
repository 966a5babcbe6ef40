#include "core/formats/Text.h"

#include <algorithm>
#include <charconv>

namespace lifechain::text {
namespace {

bool isInsideCharacter(std::string_view text, std::size_t index)
{
    return index < text.size() && (static_cast<unsigned char>(text[index]) & 0xc0U) == 0x80U;
}

} // namespace

bool hasAny(std::string_view text, const Alphabet& wanted)
{
    return std::ranges::any_of(text, [&wanted](char character) { return wanted.has(character); });
}

std::string_view trimmedLeft(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    return text;
}

std::string_view trimmedRight(std::string_view text)
{
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view trimmed(std::string_view text)
{
    return trimmedRight(trimmedLeft(text));
}

std::string lowered(std::string_view text)
{
    std::string lower(text);
    for (char& character : lower) {
        if (character >= 'A' && character <= 'Z')
            character = static_cast<char>(character - 'A' + 'a');
    }
    return lower;
}

bool startsWithAnyCase(std::string_view text, std::string_view prefix)
{
    return lowered(text.substr(0, prefix.size())) == prefix;
}

std::string_view takeLine(std::string_view& text)
{
    text.remove_prefix(spanOf(text, " \t\f\v\n"));
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return trimmedRight(line);
}

std::string_view takeWord(std::string_view& text)
{
    text = trimmedLeft(text);
    const std::string_view word = text.substr(0, std::ranges::find_if(text, isBlank) - text.begin());
    text.remove_prefix(word.size());
    return word;
}

std::optional<std::int64_t> takeNumber(std::string_view& text)
{
    text = trimmedLeft(text);
    const bool hasPlus = text.size() > 1 && text[0] == '+' && isDigit(text[1]);
    std::int64_t number = 0;
    const auto [end, error] =
        std::from_chars(text.data() + (hasPlus ? 1 : 0), text.data() + text.size(), number);
    if (error != std::errc())
        return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
}

std::int64_t lineOf(std::string_view whole, std::string_view part)
{
    return 1 + std::ranges::count(whole.substr(0, part.data() - whole.data()), '\n');
}

std::string_view wholeCharacters(std::string_view text, std::size_t bytes)
{
    while (bytes > 0 && isInsideCharacter(text, bytes))
        --bytes;
    return text.substr(0, bytes);
}

std::string_view firstCharacter(std::string_view text)
{
    std::size_t bytes = 1;
    while (isInsideCharacter(text, bytes))
        ++bytes;
    return text.substr(0, bytes);
}

std::string excerpt(std::string_view text)
{
    const std::string_view start = wholeCharacters(text, 48);
    return std::string(start) + (start.size() < text.size() ? "…" : "");
}

} // namespace lifechain::text
