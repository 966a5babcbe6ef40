#include "core/formats/Text.h"

#include <algorithm>

namespace lifechain::text {
namespace {

bool isInsideCharacter(std::string_view text, std::size_t index)
{
    return index < text.size() && (static_cast<unsigned char>(text[index]) & 0xc0U) == 0x80U;
}

} // namespace

std::string_view trimmedLeft(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

std::string_view trimmed(std::string_view text)
{
    text = trimmedLeft(text);
    return text.substr(0, text.find_last_not_of(blanks) + 1);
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
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line.empty() ? line : trimmed(line);
}

std::string_view takeWord(std::string_view& text)
{
    text = trimmedLeft(text);
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text.remove_prefix(word.size());
    return word;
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
