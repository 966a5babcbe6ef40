#include "core/rules/Rule.h"

#include <fmt/core.h>

namespace lifechain {
namespace {

constexpr int neighbours = 8;
constexpr Counts allCounts = (1U << (neighbours + 1)) - 1;

Counts complement(Counts counts)
{
    return allCounts & ~counts;
}

/// The same set, counting dead neighbours in place of live ones.
Counts mirrored(Counts counts)
{
    Counts result = 0;
    for (int count = 0; count <= neighbours; ++count)
        result |= ((counts >> count) & 1U) << (neighbours - count);
    return result;
}

std::string countDigits(Counts counts)
{
    std::string text;
    for (int count = 0; count <= neighbours; ++count) {
        if (((counts >> count) & 1U) != 0)
            text += static_cast<char>('0' + count);
    }
    return text;
}

} // namespace

std::optional<Rect> Grid::area() const
{
    if (kind == Kind::Unbounded)
        return std::nullopt;
    return Rect{-(width / 2), -(height / 2), width, height};
}

Rule::Rule(Counts birth, Counts survival, Grid grid)
    : m_birth(birth & allCounts)
    , m_survival(survival & allCounts)
    , m_grid(grid)
{
}

Rule Rule::steppingFrom(bool oddGeneration) const
{
    if ((m_birth & 1U) == 0)
        return *this;
    if (((m_survival >> neighbours) & 1U) != 0)
        return {complement(mirrored(m_survival)), complement(mirrored(m_birth)), m_grid};
    if (oddGeneration)
        return {mirrored(m_survival), mirrored(m_birth), m_grid};
    return {complement(m_birth), complement(m_survival), m_grid};
}

std::string Rule::toString() const
{
    std::string text = fmt::format("B{}/S{}", countDigits(m_birth), countDigits(m_survival));
    if (m_grid.kind == Grid::Kind::Torus)
        text += fmt::format(":T{},{}", m_grid.width, m_grid.height);
    return text;
}

} // namespace lifechain
