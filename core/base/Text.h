#pragma once

#include "core/base/Monitor.h"
#include "core/base/Result.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

/// Small tools for the UTF-8 text, with LF line ends, of files and rules.
namespace lifechain::text {

inline constexpr std::string_view blanks = " \t\f\v";

inline bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

inline bool isBlank(char character)
{
    return character == ' ' || character == '\t' || character == '\f' || character == '\v';
}

/// A set of ASCII characters, quick enough to test a whole file against.
class Alphabet
{
public:
    consteval Alphabet(const char* characters)
    {
        for (const char character : std::string_view(characters))
            m_words[character / 64] |= std::uint64_t{1} << (character % 64);
    }

    bool has(char character) const
    {
        const auto byte = static_cast<std::uint8_t>(character);
        return (m_words[byte / 64] >> (byte % 64) & 1U) != 0;
    }

private:
    std::array<std::uint64_t, 4> m_words{};
};

/// The length of the longest start of `text` that is made of `allowed`.
inline std::size_t spanOf(std::string_view text, const Alphabet& allowed)
{
    std::size_t length = 0;
    while (length < text.size() && allowed.has(text[length]))
        ++length;
    return length;
}

inline bool madeOf(std::string_view text, const Alphabet& allowed)
{
    return spanOf(text, allowed) == text.size();
}

bool hasAny(std::string_view text, const Alphabet& wanted);

std::string_view trimmedLeft(std::string_view text);
std::string_view trimmedRight(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Changes ASCII letters only.
std::string lowered(std::string_view text);
/// `prefix` must be in lower case.
bool startsWithAnyCase(std::string_view text, std::string_view prefix);

/// Removes from `text` the first line that is not blank, and returns it without its line end and outer
/// blanks. It is empty only if there is no such line.
std::string_view takeLine(std::string_view& text);
/// Removes the first word from `text`, with the blanks before it, and returns it.
std::string_view takeWord(std::string_view& text);
/// Removes and returns a signed decimal number. Returns nullopt if there is none or it exceeds 64 bits.
std::optional<std::int64_t> takeNumber(std::string_view& text);

/// Gives `readLine` every line with its indentation, also the empty ones, until it fails.
template <typename ReadLine>
Result<> forEachLine(std::string_view text, const Monitor& monitor, ReadLine readLine)
{
    constexpr std::size_t bytesPerReport = 1 << 18;
    for (std::size_t at = 0, nextReport = 0; at < text.size();) {
        if (at >= nextReport) {
            if (!monitor.proceed(static_cast<double>(at) / static_cast<double>(text.size())))
                return fail(CommonError::Cancelled);
            nextReport = at + bytesPerReport;
        }
        const std::size_t end = text[at] == '\n' ? at : std::min(text.find('\n', at), text.size());
        LIFECHAIN_CHECK(readLine(trimmedRight(text.substr(at, end - at))));
        at = end + 1;
    }
    return {};
}

/// The one-character tag of a line such as `#C text`, or 0 if the tag is longer or missing.
inline char tagOf(std::string_view line)
{
    return line.size() == 2 || (line.size() > 2 && isBlank(line[2])) ? line[1] : '\0';
}

/// The line of `whole`, from 1, on which its part `part` starts. It costs a pass over the text.
std::int64_t lineOf(std::string_view whole, std::string_view part);
/// The longest start of `text` that has at most `bytes` bytes and ends between characters.
std::string_view wholeCharacters(std::string_view text, std::size_t bytes);
std::string_view firstCharacter(std::string_view text);
/// The start of `text`, short enough for a message.
std::string excerpt(std::string_view text);

} // namespace lifechain::text
