#pragma once

#include "core/pattern/Pattern.h"

#include <QCoreApplication>

namespace lifechain {

/// Rules and places in other dimensions, in the user's language, as plain text.
class SpaceText
{
    Q_DECLARE_TR_FUNCTIONS(SpaceText)

public:
    struct Known {
        QString name;
        SpaceRule rule;
    };

    /// The best to begin with comes first.
    static std::vector<Known> knownRules(int dimensions);
    /// Its well-known name, or else its notation.
    static QString title(const SpaceRule& rule);
    static QString describe(const SpaceRule& rule);
    static QString describeNeighbours(const SpaceRule& rule);
    /// Names the well-known rules from `least` to `greatest`; empty if there are none.
    static QString describeFit(const SpaceRule& least, const SpaceRule& greatest);

    /// "Unbounded", "Torus 32" or "Torus 32×32×8"; some such; and the way back, to what follows a rule.
    static QString gridLabel(const SpaceRule& rule);
    static QStringList usualGrids(int dimensions);
    static std::optional<QString> gridNotation(const QString& typed);

    static QString axisName(int axis) { return QChar("xyzwvu"[axis]); }
    /// "x 1, y 2, z 3".
    static QString place(const Voxel& cell, int dimensions);
    /// Such as "Dies: 4 neighbours".
    static QString verdict(const Volume& volume, const Voxel& cell);

private:
    static QString listed(const SpaceRule::CountSet& counts);
};

} // namespace lifechain
