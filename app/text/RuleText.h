#pragma once

#include "core/base/Result.h"
#include "core/rules/Rule.h"

#include <QCoreApplication>

namespace lifechain {

/// Rules and grids in the user's language, as plain text.
class RuleText
{
    Q_DECLARE_TR_FUNCTIONS(RuleText)

public:
    /// Its well-known name, or else its family. The grid does not count.
    static QString title(const Rule& rule);
    /// A few sentences on what happens to a cell, or at the edges.
    static QString describe(const Rule& rule);
    static QString describe(const Grid& grid);

    static QString name(Grid::Kind kind);
    /// Such as "Plane", "Torus 80×50" or "Klein 30*×20".
    static QString label(const Grid& grid);
    /// A grid as `label` gives it or as people type it, in the notation that follows a rule's colon.
    /// A bare size is a torus. Empty for the unbounded plane, and nothing for text that is no grid.
    static std::optional<QString> gridNotation(const QString& typed);

    /// What follows "is born" or "survives"; empty if that never happens.
    static QString condition(const Rule& rule, bool alive);
    /// Rising counts, at least one, as in "0, 2 to 5 or 8".
    static QString listed(std::span<const int> counts);

private:
    static QString listed(Counts counts);
    static QString describeBackground(const Rule& rule);
};

} // namespace lifechain
