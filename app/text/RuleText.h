#pragma once

#include "core/base/Result.h"
#include "core/rules/Rule.h"

#include <QCoreApplication>

namespace lifechain {

class SumSet;

/// Rules and grids in the user's language, as plain text.
class RuleText
{
    Q_DECLARE_TR_FUNCTIONS(RuleText)

public:
    /// The rule's well-known name, or else its family. Ignores the grid.
    static QString title(const Rule& rule);
    /// A few sentences on what happens to a cell, or at the edges.
    static QString describe(const Rule& rule);
    static QString describe(const Grid& grid);

    /// A rule's notation with places for a label to break it, since an isotropic or a MAP rule can be long.
    static QString breakable(const std::string& notation);

    static QString name(Grid::Kind kind);
    /// Such as "Plane", "Torus 80×50" or "Klein 30*×20".
    static QString label(const Grid& grid);
    /// Converts a `label`, or a grid as people type it, to the notation after a rule's colon. A bare size is
    /// a torus. Returns "" for the unbounded plane, and nullopt if the text is not a grid.
    static std::optional<QString> gridNotation(const QString& typed);

    /// What follows "is born" or "survives"; empty if that never happens.
    static QString condition(const TableRule& rule, bool alive);
    static QString condition(const SumSet& sums);
    /// Says when a live cell survives, or a dead one is born. `when` is a `condition`.
    static QString sentence(const QString& when, bool alive);
    /// Formats a non-empty, ascending list of counts, as in "0, 2 to 5 or 8".
    static QString listed(std::span<const int> counts);

private:
    static QString listed(Counts counts);
    static QString familyName(const TableRule& rule);
    static QString describeKind(const TableRule& rule);
    static QString describeKind(const MarkedRule& rule);
    static QString describeKind(const FileRule& rule);
    static QString describeKind(const RangeRule& rule);
    static QString describeKind(const SpatialRule& rule);
    static QString describeKind(const MissingRule& rule);
    static QString describeFading(int states);
    static QString describeBackground(bool flashes);
};

} // namespace lifechain
