#pragma once

#include "core/rules/FileRule.h"
#include "core/rules/Grid.h"
#include "core/rules/MarkedRule.h"
#include "core/rules/MissingRule.h"
#include "core/rules/RangeRule.h"
#include "core/rules/SpatialRule.h"
#include "core/rules/TableRule.h"

#include <variant>

namespace lifechain {

/// How cells live and die, and on what grid. The default is Conway's Life on the plane.
///
/// Every rule has `states`, `range` and `tiling`. Everything else depends on its `kind`.
class Rule
{
public:
    using Kind = std::variant<TableRule, MarkedRule, FileRule, RangeRule, SpatialRule, MissingRule>;

    static constexpr int mostStates = 256;

    Rule() = default;
    explicit Rule(Kind kind, Grid grid = {});
    /// Short for a `TableRule` that only counts neighbours.
    Rule(Counts birth, Counts survival, Grid grid = {}, Neighbourhood neighbourhood = Neighbourhood::Moore);

    const Kind& kind() const { return m_kind; }
    /// Null if the rule is of another kind.
    template <typename Wanted>
    const Wanted* as() const
    {
        return std::get_if<Wanted>(&m_kind);
    }
    /// Only for code that has made sure of the kind, or that made the rule itself. It throws for any other.
    const TableRule& table() const { return std::get<TableRule>(m_kind); }

    int states() const;
    /// How far away a cell's furthest neighbour is.
    int range() const;
    Tiling tiling() const;

    /// Whether it has two states and only counts its eight neighbours, as a world on a chain needs.
    bool isLifeLike() const { return as<TableRule>() && table().isLifeLike(); }
    /// Whether each state has a meaning and a colour of its own. Otherwise cells are alive, dying or dead.
    bool hasOwnStates() const { return !as<TableRule>() && !as<RangeRule>(); }

    const Grid& grid() const { return m_grid; }
    Rule on(const Grid& grid) const { return Rule(m_kind, grid); }

    /// Canonical: `B36/S23`, `B3/S2-i34q`, `B2/S34H`, `B2/S345/C4`, `W110`, `MAP…`, `B3/S23:T32,32`.
    std::string toString() const;
    /// The spelling for files. It is one that Golly 3.3 reads, such as `345/2/4`, if there is any.
    std::string toGollyString() const;

    bool operator==(const Rule&) const = default;

private:
    Kind m_kind;
    Grid m_grid;
};

} // namespace lifechain
