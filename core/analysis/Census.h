#pragma once

#include "core/analysis/Identify.h"

namespace lifechain::analysis {

/// Stands for the apgcode of cells that only last because of a grid's edges.
inline constexpr std::string_view edgeLabel = "zz_EDGE";

struct CensusEntry {
    std::string apgcode;
    std::string name;
    /// One such object, with its corner at (0, 0).
    Cells picture;
    /// The bounds of each object, row by row. On a torus they may reach past the right and bottom edges.
    std::vector<Rect> places;
};

struct Census {
    /// The generation at which the objects are in those places: the pattern's own, if it has settled.
    BigInt generation;
    Cells cells;
    /// Commonest first.
    std::vector<CensusEntry> entries;
};

/// The objects of a two-state pattern, once it has settled. It fails if that is not within `generations`.
Result<Census> takeCensus(const Pattern& pattern, std::int64_t generations = defaultGenerations,
                          const Monitor& monitor = {});

/// What an apgcode or a label is called under a rule. Empty if it has no name.
std::string objectName(std::string_view apgcode, const Rule& rule);
/// One phase of the object. Empty for a label.
Cells objectPicture(std::string_view apgcode);

} // namespace lifechain::analysis
