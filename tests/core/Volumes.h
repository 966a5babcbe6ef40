#pragma once

#include "core/engines/Engine.h"
#include "core/formats/Formats.h"

namespace lifechain::test {

inline constexpr auto baysGlider =
    "#Life ND\n#R 4555\n1 0 1\n2 0 1\n0 1 1\n3 1 1\n1 2 1\n2 2 1\n1 0 0\n2 0 0\n0 1 0\n3 1 0\n";

/// A mistake in a test's own input throws.
inline Pattern patternIn(std::string_view rule, const Voxels& cells)
{
    const VolumeRule parsed = parseVolumeRule(rule).value();
    return {Volume{parsed, cells.wrappedBy(parsed)}};
}

inline Pattern advanced(Pattern pattern, int generations, const EngineOptions& options = {})
{
    const auto runner = std::move(makeRunner(pattern, options).value());
    if (!runner->advance(generations))
        throw std::logic_error("the run failed");
    runner->update(pattern);
    return pattern;
}

} // namespace lifechain::test
