#include "core/rules/file/StatePartition.h"

#include <algorithm>

namespace lifechain {

StatePartition::StatePartition(const Conditions& conditions, int states)
    : m_conditions(conditions)
    , m_classOf(states)
{
}

void StatePartition::clear()
{
    ++m_round;
    m_sets.clear();
    std::ranges::fill(m_classOf, 0);
    m_splitOff.assign(1, 0);
}

void StatePartition::split(Conditions::SetId set)
{
    m_uses.resize(std::max<std::size_t>(m_uses.size(), set + 1));
    m_uses[set].round = m_round;
    m_sets.push_back(set);
    const std::span<const State> states = m_conditions.statesIn(set);
    if (states.size() == m_classOf.size())
        return;
    const std::size_t firstNew = m_splitOff.size();
    for (const State state : states) {
        const std::uint32_t old = m_classOf[state];
        if (m_splitOff[old] < firstNew) {
            m_splitOff[old] = static_cast<std::uint32_t>(m_splitOff.size());
            m_splitOff.push_back(0);
        }
        m_classOf[state] = m_splitOff[old];
    }
}

std::int64_t StatePartition::finish()
{
    constexpr std::uint32_t unnumbered = ~0U;
    std::vector<std::uint32_t>& numbers = m_splitOff;
    std::ranges::fill(numbers, unnumbered);
    std::array<bool, 256> isFirst{};
    m_classes = 0;
    for (std::size_t state = 0; state < m_classOf.size(); ++state) {
        std::uint32_t& number = numbers[m_classOf[state]];
        isFirst[state] = number == unnumbered;
        if (isFirst[state])
            number = m_classes++;
        m_classOf[state] = number;
    }
    m_members.clear();
    std::int64_t work = std::ssize(m_classOf);
    for (const Conditions::SetId set : m_sets) {
        m_uses[set].first = static_cast<std::uint32_t>(m_members.size());
        for (const State state : m_conditions.statesIn(set)) {
            if (isFirst[state])
                m_members.push_back(classOf(state));
        }
        m_uses[set].count = static_cast<std::uint32_t>(m_members.size() - m_uses[set].first);
        work += std::ssize(m_conditions.statesIn(set));
    }
    return work;
}

} // namespace lifechain
