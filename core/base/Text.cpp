#include "core/base/Text.h"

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

/// The wrong file may be given for a pattern, and a private key or a recovery phrase must not be quoted from
/// it.
static std::size_t lengthBeforeSecret(std::string_view text)
{
    const std::string_view near = text.substr(0, 256);
    for (std::size_t at = 0; at < near.size(); ++at) {
        if (const std::string_view run = near.substr(at, spanOf(near.substr(at), "0123456789abcdefABCDEF"));
            run.size() == 64 || (run.size() >= 32 && !madeOf(run, "0123456789")))
            return at + 2;
    }
    const auto words = std::ranges::count(near, ' ') + 1;
    const bool couldBePhrase = madeOf(near, "abcdefghijklmnopqrstuvwxyz ") && words >= 12 && words % 3 == 0;
    return couldBePhrase ? 2 : text.size();
}

std::string excerpt(std::string_view text)
{
    const std::string_view start = wholeCharacters(text, std::min<std::size_t>(48, lengthBeforeSecret(text)));
    return std::string(start) + (start.size() < text.size() ? "…" : "");
}

} // namespace lifechain::text
