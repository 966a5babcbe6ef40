#pragma once

#include "core/pattern/Pattern.h"

#include <QCoreApplication>

namespace lifechain {

/// Rules and places in other dimensions, in the user's language, as plain text.
class VolumeText
{
    Q_DECLARE_TR_FUNCTIONS(VolumeText)

public:
    struct Known {
        QString name;
        VolumeRule rule;
    };

    /// The best rule for a beginner comes first.
    static std::vector<Known> knownRules(int dimensions);
    /// Its well-known name, or else its notation.
    static QString title(const VolumeRule& rule);
    static QString describe(const VolumeRule& rule);
    static QString describeNeighbours(const VolumeRule& rule);
    /// Names the well-known rules from `least` to `greatest`; empty if there are none.
    static QString describeFit(const VolumeRule& least, const VolumeRule& greatest);

    /// A grid's label, such as "Unbounded" or "Torus 32×32×8"; common labels; and a label's rule suffix.
    static QString gridLabel(const VolumeRule& rule);
    static QStringList usualGrids(int dimensions);
    static std::optional<QString> gridNotation(const QString& typed);

    static QString axisName(int axis) { return QChar("xyzwvu"[axis]); }
    /// "x 1, y 2, z 3".
    static QString place(const Voxel& cell, int dimensions);
    /// Such as "Dies: 4 neighbours".
    static QString verdict(const Volume& volume, const Voxel& cell);

private:
    static QString listed(const VolumeRule::CountSet& counts);
};

} // namespace lifechain
