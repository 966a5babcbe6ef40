#include "core/rules/file/TablePainter.h"

#include <algorithm>
#include <cmath>

namespace lifechain {

TablePainter::TablePainter(Conditions& conditions, int states, std::size_t places)
    : m_conditions(conditions)
    , m_states(states)
    , m_places(places)
{
}

bool TablePainter::suits(std::size_t rows)
{
    constexpr std::size_t mostNeighbourhoods = 1 << 18;
    constexpr std::size_t neighbourhoodsForEachRow = 128;
    const double neighbourhoods = std::pow(m_states, m_places);
    if (neighbourhoods > static_cast<double>(std::min(mostNeighbourhoods, neighbourhoodsForEachRow * rows)))
        return false;
    m_results.resize(std::lround(neighbourhoods));
    m_stepsLeft = 2 * std::ssize(m_results);
    return true;
}

bool TablePainter::paint(Conditions::Id condition, State result)
{
    paint(condition, result, m_results);
    return m_stepsLeft >= 0;
}

void TablePainter::paint(Conditions::Id condition, State result, std::span<State> results)
{
    constexpr std::int64_t filledInOneStep = 64;
    m_stepsLeft -= 1 + (condition == Conditions::met ? std::ssize(results) / filledInOneStep : 0);
    if (m_stepsLeft < 0)
        return;
    if (condition == Conditions::met) {
        std::ranges::fill(results, result);
        return;
    }
    const std::size_t part = results.size() / m_states;
    // Painting a remainder asks for other moves, so these are asked for anew each time.
    for (std::size_t index = 0; index < m_conditions.movesOf(condition).size(); ++index) {
        const auto [set, rest] = m_conditions.movesOf(condition)[index];
        for (const State state : m_conditions.statesIn(set)) {
            if (part == 1)
                results[state] = result;
            else
                paint(rest, result, results.subspan(state * part, part));
        }
    }
}

std::uint32_t TablePainter::rootIn(DiagramBuilder& builder) const
{
    // Each level's nodes are the entries of the level above.
    const auto nodesOf = [&](const auto& level, std::size_t depth) {
        std::vector<std::uint32_t> nodes;
        nodes.reserve(level.size() / m_states);
        for (auto first = level.begin(); first != level.end(); first += m_states) {
            if (!nodes.empty() && std::equal(first, first + m_states, first - m_states)) {
                nodes.push_back(nodes.back());
                continue;
            }
            DiagramBuilder::Entries entries;
            std::copy_n(first, m_states, entries.begin());
            nodes.push_back(builder.add(depth, entries));
        }
        return nodes;
    };
    std::vector<std::uint32_t> nodes = nodesOf(m_results, m_places - 1);
    for (std::size_t depth = m_places - 1; depth > 0; --depth)
        nodes = nodesOf(nodes, depth - 1);
    return nodes.front();
}

} // namespace lifechain
