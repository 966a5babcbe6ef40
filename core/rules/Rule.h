#pragma once

#include "core/base/Geometry.h"

#include <cstdint>
#include <optional>
#include <string>

namespace lifechain {

/// A set of neighbour counts: bit n stands for n live neighbours.
using Counts = std::uint16_t;

/// The shape of the universe.
struct Grid {
    enum class Kind { Unbounded, Torus };

    Kind kind = Kind::Unbounded;
    std::int64_t width = 0;
    std::int64_t height = 0;

    static Grid torus(std::int64_t width, std::int64_t height) { return {Kind::Torus, width, height}; }

    /// The cells of a bounded grid, which is centred as in Golly: its corner is (-⌊w/2⌋, -⌊h/2⌋).
    std::optional<Rect> area() const;

    bool operator==(const Grid&) const = default;
};

/// How cells live and die, and on what grid. The default is Conway's Life on the plane.
class Rule
{
public:
    Rule() = default;
    Rule(Counts birth, Counts survival, Grid grid = {});

    /// The rule as written, also when it has B0.
    Counts birth() const { return m_birth; }
    Counts survival() const { return m_survival; }
    const Grid& grid() const { return m_grid; }

    Rule on(const Grid& grid) const { return {m_birth, m_survival, grid}; }

    /// The rule, free of B0, that takes stored cells from an even or an odd generation to the next.
    /// B0 fills the background, so what is stored is the cells that differ from it. That is this
    /// rule itself unless it has B0, and the same for both parities unless it also lacks S8.
    Rule steppingFrom(bool oddGeneration) const;

    /// Canonical: `B36/S23`, `B3/S23:T32,32`.
    std::string toString() const;

    bool operator==(const Rule&) const = default;

private:
    Counts m_birth = 1U << 3;
    Counts m_survival = 1U << 2 | 1U << 3;
    Grid m_grid;
};

} // namespace lifechain
