#pragma once

#include "core/pattern/Pattern.h"

#include <QCoreApplication>
#include <QStringList>

namespace lifechain {

/// One of the patterns that come with the program.
struct CatalogueEntry {
    Q_DECLARE_TR_FUNCTIONS(CatalogueEntry)

public:
    enum class Kind { StillLife, Oscillator, Spaceship, Gun, Puffer, Replicator, Stabilises, Dies, Grows };

    /// With its rule, name, discoverer and description.
    Pattern pattern() const;
    /// Such as "Period 3", or "c/4 diagonal, period 4".
    QString behaviour() const;
    /// Who found it and when, as far as that is known.
    QString credit() const;

    QString id;
    QString name;
    QString group;
    /// One of the few that a newcomer should meet before the rest.
    bool comesFirst = false;
    QString discoverer;
    int year = 0;
    QString description;

    Kind kind = Kind::StillLife;
    int period = 0;
    /// The cells that it travels in a period, along the two axes on which it goes furthest.
    std::array<int, 2> moves{};
    /// The generation at which it has stabilised or died.
    int lifespan = 0;

    /// Empty for Life.
    QString rule;
    /// The body of an RLE file, or in other dimensions of an RLE3 file.
    QString cells;
    /// If true, `cells` is a 2D pattern that is extruded two cells deep along every further axis.
    bool isThick = false;
    /// For `Grows`: its population at generation `lifespan`.
    int grownTo = 0;

private:
    Volume volume(const VolumeRule& volumeRule) const;
    QString speed() const;
};

/// The contents of `resources/patterns/library.json`, read when first asked for. Any thread may call it.
class Catalogue
{
    Q_DECLARE_TR_FUNCTIONS(Catalogue)

public:
    /// Ordered by group.
    static const std::vector<CatalogueEntry>& entries();
    /// Null if there is none of that id.
    static const CatalogueEntry* find(const QString& id);

    static QStringList groups();
    static QString title(const QString& group);

    /// The still lifes, oscillators and spaceships of Life that are small enough to scatter by the handful.
    static std::vector<Cells> smallShapes();
};

} // namespace lifechain
