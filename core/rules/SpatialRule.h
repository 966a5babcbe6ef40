#pragma once

#include "core/rules/State.h"

#include <memory>

namespace lifechain {

struct SpatialGame;

/// The kind of rule in which a state is a strategy: each cell plays its neighbours, and copies the best.
class SpatialRule
{
public:
    explicit SpatialRule(SpatialGame game);

    const SpatialGame& game() const { return *m_game; }

    int states() const;
    /// A cell looks at its neighbours' scores, which depend on their own neighbours.
    static int range() { return 2; }
    static Tiling tiling() { return Tiling::Square; }

    bool operator==(const SpatialRule& other) const;

private:
    std::shared_ptr<const SpatialGame> m_game;
};

} // namespace lifechain
