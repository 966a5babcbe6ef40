#pragma once

#include "core/formats/Formats.h"
#include "core/pattern/Seeding.h"
#include "core/rules/RuleParser.h"

#include <sstream>

/// Short ways to make and compare patterns. A mistake in a test's own input throws.
namespace lifechain::test {

inline constexpr std::string_view gliderPicture = ".o./..o/ooo";

inline Pattern patternOf(std::string_view rule, const Cells& cells, const BigInt& generation = 0)
{
    return {parseRule(rule).value(), cells, generation, {}};
}

inline Cells soup(const Rect& area, std::uint64_t seed, double density = 0.5)
{
    return randomSoup(area, density, seed).value();
}

inline std::string rleOf(const Pattern& pattern)
{
    std::ostringstream out;
    if (!rleFormat().write(pattern, out, {}))
        throw std::logic_error("the pattern cannot be written");
    return out.str();
}

/// Moved so that their bounds start at (0, 0).
inline Cells inCorner(const Cells& cells)
{
    const Rect box = cells.bounds().value_or(Rect{});
    return cells.translated(-box.left, -box.top);
}

inline std::stop_token requestedStop()
{
    const std::stop_source source;
    source.request_stop();
    return source.get_token();
}

} // namespace lifechain::test
