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
        {"Maze", "B3/S12345"},
        {"Life without Death", "B3/S012345678"},
        {"2x2", "B36/S125"},
        {"Morley", "B368/S245"},
        {"Replicator", "B1357/S1357"},
        {"Diamoeba", "B35678/S5678"},
        {"Anneal", "B4678/S35678"},
        {"Coral", "B3/S45678"},
        {"DryLife", "B37/S23"},
        {"34 Life", "B34/S34"},
        {"tlife", "B3/S2-i34q"},
        {"Just Friends", "B2-a/S12"},
        {"Brian's Brain", "B2/S/C3"},
        {"Star Wars", "B2/S345/C4"},
        {"Bosco", "R5,C0,M1,S34..58,B34..45,NM"},
        {"Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"},
        {"Bugs", "R5,C0,M1,S34..58,B34..45,NM"},
        {"Majority", "R4,C0,M1,S41..81,B41..81,NM"},
        {"Waffle", "R7,C0,M1,S100..200,B75..170,NM"},
        {"Globe", "R8,C0,M0,S163..223,B74..252,NM"},
        {"Nowak and May", "NowakMay"},
    });
    return rules;
}

} // namespace lifechain
