#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// Small tools for the UTF-8 text, with LF line ends, that formats read.
namespace lifechain::text {

inline constexpr std::string_view blanks = " \t\f\v";

inline bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

inline bool isBlank(char character)
{
    return blanks.find(character) != blanks.npos;
}

inline bool madeOf(std::string_view text, std::string_view allowed)
{
    return text.find_first_not_of(allowed) == text.npos;
}

std::string_view trimmedLeft(std::string_view text);
std::string_view trimmed(std::string_view text);
/// ASCII letters only are changed.
std::string lowered(std::string_view text);
/// `prefix` is in lower case.
bool startsWithAnyCase(std::string_view text, std::string_view prefix);

/// Removes the first line from `text`, and returns it without its line end and outer blanks.
std::string_view takeLine(std::string_view& text);
/// Removes the first word from `text`, with the blanks before it, and returns it.
std::string_view takeWord(std::string_view& text);

/// The line of `whole`, from 1, on which its part `part` starts. It costs a pass over the text.
std::int64_t lineOf(std::string_view whole, std::string_view part);
/// The longest start of `text` that has at most `bytes` bytes and ends between characters.
std::string_view wholeCharacters(std::string_view text, std::size_t bytes);
std::string_view firstCharacter(std::string_view text);
/// The start of `text`, short enough for a message.
std::string excerpt(std::string_view text);

} // namespace lifechain::text
