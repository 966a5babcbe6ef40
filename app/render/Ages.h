#pragma once

#include "app/render/Frame.h"

namespace lifechain {

/// How long each cell in view has been alive or dead, judged from the frames seen so far. Engines keep no
/// ages, so a cell counts as newborn when it comes into view or after a step back.
class Ages
{
public:
    static constexpr int oldest = 127;
    static constexpr int longestTrail = 24;
    /// Cells older than this all have the same colour.
    static constexpr int lastThatShows = 48;

    void see(const Frame& frame);

    /// For each dot of the last frame: from 1 up if it is alive, from -1 down since it died, and otherwise 0.
    /// Empty if that frame was zoomed out.
    const std::vector<std::int8_t>& dots() const { return m_dots; }

private:
    std::vector<std::int8_t> m_dots;
    Region m_region;
    BigInt m_generation;
};

} // namespace lifechain
