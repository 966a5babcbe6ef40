#pragma once

#include "core/rules/RuleParser.h"

#include <vector>

namespace lifechain {

/// Scans a rule's text without its spaces, and maps positions back to the text as typed.
class RuleScanner
{
public:
    /// These bound the work done on hostile input. Only a long-range rule or a game needs the second: it may
    /// spell out a million weights.
    static constexpr std::size_t longest = 512;
    static constexpr std::size_t longestRange = std::size_t{1} << 22;

    explicit RuleScanner(std::string_view typed);

    std::size_t place() const { return m_place; }
    /// What is left, in lower case.
    std::string_view rest() const { return std::string_view(m_plain).substr(m_place, m_end - m_place); }
    bool atEnd() const { return m_place == m_end; }
    /// The next character in lower case or as it was typed; 0 at the end.
    char peek() const { return atEnd() ? '\0' : m_plain[m_place]; }
    char peekTyped() const { return atEnd() ? '\0' : m_typed[m_origins[m_place]]; }
    bool atDigit() const { return peek() >= '0' && peek() <= '9'; }
    bool atAnyOf(std::string_view characters) const { return characters.find(peek()) != characters.npos; }

    void skip(std::size_t count = 1) { m_place += count; }
    bool take(char character);
    /// Reads digits as a number, which saturates at 2^53.
    std::int64_t takeNumber();
    /// A scanner over the next `count` characters, which this one skips.
    RuleScanner takePart(std::size_t count);

    template <typename... Details>
    tl::unexpected<Error> refuse(CodeWith<field::Rule, Details...> code, const Details&... details) const
    {
        return fail(code, field::Rule{quoted()}, details...);
    }

    template <typename... Details>
    tl::unexpected<Error> refuseAt(std::size_t place,
                                   CodeWith<field::Rule, field::Symbol, field::Position, Details...> code,
                                   const Details&... details) const
    {
        return refuse(code, field::Symbol{characterAt(place)}, field::Position{positionOf(place)},
                      details...);
    }

private:
    std::string quoted() const;
    std::string_view characterAt(std::size_t place) const;
    std::size_t positionOf(std::size_t place) const;

    std::string_view m_typed;
    std::string m_plain;
    /// Where each plain character is in the typed text.
    std::vector<std::size_t> m_origins;
    std::size_t m_place = 0;
    std::size_t m_end = 0;
};

/// Reads a rule and its grid in any spelling that needs no rule file.
Result<Rule> parseNotation(std::string_view text);
/// Whether the text is one of `namedRules` that Golly would take for the name of a file: any but Life.
bool isNickname(std::string_view text);
/// Reads the grid that follows a rule's colon.
Result<Grid> scanGrid(RuleScanner& text);
/// Birth and survival, with Hensel's letters, a number of states and a neighbourhood if it has them.
Result<Rule> scanBirthAndSurvival(RuleScanner& text);
/// Whether birth or survival names a count twice in a way that has another reading, as `B2c2/S` does.
bool namesCountAmbiguously(std::string_view rule);
/// A Generations rule's number of states.
Result<int> scanStates(RuleScanner& text);

} // namespace lifechain
