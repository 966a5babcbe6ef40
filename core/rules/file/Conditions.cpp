#include "core/rules/file/Conditions.h"

#include <algorithm>

namespace lifechain {

Conditions::Conditions(int states)
{
    idOf(~StateSet() >> (StateSet().size() - states));
}

Conditions::SetId Conditions::idOf(const StateSet& set)
{
    const auto [entry, isNew] = m_setIds.try_emplace(set, static_cast<SetId>(m_sets.size()));
    if (isNew) {
        m_sets.push_back(set);
        std::vector<State>& members = m_members.emplace_back();
        for (std::size_t state = 0, count = set.count(); members.size() < count; ++state) {
            if (set[state])
                members.push_back(static_cast<State>(state));
        }
        constexpr std::int64_t overhead = 200;
        m_setBytes += overhead + static_cast<std::int64_t>(members.capacity());
    }
    return entry->second;
}

Conditions::Id Conditions::link(SetId first, Id rest, bool inAnyOrder)
{
    if (first == anyState && rest == met)
        return met;
    inAnyOrder = inAnyOrder && rest != met;
    const std::uint64_t key = std::uint64_t{first} << 33 | std::uint64_t{rest} << 1 | (inAnyOrder ? 1 : 0);
    const auto [entry, isNew] = m_linkIds.try_emplace(key, static_cast<Id>(m_links.size()));
    if (isNew)
        m_links.push_back({{first, rest}, inAnyOrder});
    return entry->second;
}

Conditions::Id Conditions::anyOrder(std::span<SetId> sets)
{
    std::ranges::sort(sets, std::greater());
    Id list = met;
    for (const SetId set : sets)
        list = link(set, list, true);
    return list;
}

std::span<const Conditions::Move> Conditions::movesInAnyOrder(Id condition)
{
    if (m_links[condition].moveCount == 0)
        findMoves(condition);
    return std::span(m_moves).subspan(m_links[condition].firstMove, m_links[condition].moveCount);
}

void Conditions::findMoves(Id condition)
{
    std::vector<SetId> sets;
    for (Id list = condition; list != met; list = m_links[list].head.rest)
        sets.push_back(m_links[list].head.set);
    const std::size_t first = m_moves.size();
    for (std::size_t index = 0; index < sets.size(); ++index) {
        if (index > 0 && sets[index] == sets[index - 1])
            continue;
        // A cell that fits a smaller set takes that one, which leaves more freedom to the other cells.
        StateSet taking = m_sets[sets[index]];
        for (const SetId other : sets) {
            if (other != sets[index] && (m_sets[other] & ~m_sets[sets[index]]).none())
                taking &= ~m_sets[other];
        }
        std::vector<SetId> others = sets;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
        if (taking.any())
            m_moves.push_back({idOf(taking), anyOrder(others)});
    }
    m_links[condition].firstMove = static_cast<std::uint32_t>(first);
    m_links[condition].moveCount = static_cast<std::uint8_t>(m_moves.size() - first);
}

std::int64_t Conditions::bytes() const
{
    constexpr std::int64_t perLink = 64;
    return m_setBytes + perLink * std::ssize(m_links) + std::int64_t{sizeof(Move)} * std::ssize(m_moves);
}

} // namespace lifechain
