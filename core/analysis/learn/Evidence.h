#pragma once

#include "core/analysis/objects/Dynamics.h"
#include "core/base/Monitor.h"
#include "core/pattern/Pattern.h"

namespace lifechain::analysis {

/// The next state of the centre of each 3×3 square in some frames, assuming that they lie on a given grid.
class Evidence
{
public:
    struct Outcomes {
        std::int64_t lived = 0;
        std::int64_t died = 0;
    };

    using Visit = std::function<void(std::size_t frame, Spot centre, unsigned cells, bool lived)>;

    /// At least one frame must have a live cell. `cropped` is as in `LearnOptions`.
    static Result<Evidence> gather(std::span<const Pattern> frames, const Grid& grid, bool cropped,
                                   const Monitor& monitor);

    const Grid& grid() const { return m_topology.grid(); }
    const Point& origin() const { return m_origin; }
    /// Indexed by the bits of a 3×3 square.
    const std::array<Outcomes, square::count>& outcomes() const { return m_outcomes; }
    /// How many squares `forEachCell` visits.
    std::int64_t cellsSeen() const { return m_cellsSeen; }
    /// Visits every square but the empty ones that stay empty.
    void forEachCell(const Visit& visit, const std::stop_token& stop) const;

private:
    void forEachCellOf(std::size_t frame, const Visit& visit) const;

    Topology m_topology;
    Point m_origin;
    std::vector<Shape> m_frames;
    /// If set, only squares centred in this box count.
    std::optional<Box> m_window;
    std::array<Outcomes, square::count> m_outcomes{};
    std::int64_t m_cellsSeen = 0;
};

} // namespace lifechain::analysis
