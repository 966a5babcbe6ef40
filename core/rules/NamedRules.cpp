#include "core/rules/NamedRules.h"

#include <array>

namespace lifechain {

std::span<const NamedRule> namedRules()
{
    static constexpr auto rules = std::to_array<NamedRule>({
        {"Life", "B3/S23"},
        {"Conway's Life", "B3/S23"},
        {"HighLife", "B36/S23"},
        {"Seeds", "B2/S"},
        {"Day & Night", "B3678/S34678"},
        {"Day and Night", "B3678/S34678"},
        {"Maze", "B3/S12345"},
        {"Life without Death", "B3/S012345678"},
        {"2x2", "B36/S125"},
        {"Morley", "B368/S245"},
        {"Replicator", "B1357/S1357"},
    });
    return rules;
}

} // namespace lifechain
