#include "core/rules/SpatialRule.h"

#include "core/games/SpatialGame.h"

namespace lifechain {

SpatialRule::SpatialRule(SpatialGame game)
    : m_game(std::make_shared<const SpatialGame>(std::move(game)))
{
}

int SpatialRule::states() const
{
    return m_game->strategies();
}

bool SpatialRule::operator==(const SpatialRule& other) const
{
    return m_game == other.m_game || *m_game == *other.m_game;
}

} // namespace lifechain
