#pragma once

#include "app/workspace/Document.h"
#include "core/pattern/Transforms.h"

#include <QCoreApplication>

namespace lifechain {

/// The edits that work on any document's selection. Each is one undo.
class Editing
{
    Q_DECLARE_TR_FUNCTIONS(Editing)

public:
    /// The most cells that a selection may have for a random fill.
    static constexpr std::int64_t mostFilled = std::int64_t{1} << 28;

    static void selectAll(Document& document);
    /// To the least rectangle around the selected cells.
    static void shrinkSelection(Document& document);

    /// Removes what `snapshotCopy` gave for `area`, and never a cell that has come there since.
    static void cut(Document& document, const Rect& area, const Pattern& copied);
    static void clearInside(Document& document);
    static void clearOutside(Document& document);
    static void fill(Document& document, double density, std::uint64_t seed);
    /// Moving and turning make the selection float: see `FloatingSelection`. It stops at the edge of a
    /// bounded grid.
    static void move(Document& document, const Point& by, bool leavesCopy = false);
    /// Without a selection, the whole pattern turns. The rule's tiling decides by how much.
    static void turn(Document& document, Turn turn);
    /// The stamp, moved as little as puts all its cells on the grid. Fails if they cannot all be on it.
    static Result<Stamp> fitted(const Stamp& stamp, const Grid& grid);
    /// It is refused if a cell would lie off the grid, or between slices.
    static void paste(Document& document, const Stamp& stamp, PasteMode mode);
    /// As `paste`, but an empty pattern under Life takes on `rule`, and any other says if its own is not
    /// that.
    static void pasteMadeFor(Document& document, const Stamp& stamp, PasteMode mode, const Rule& rule);

    /// A percentage from 0 to 100, with a point or a comma and with or without its sign, as a share of 1.
    static Result<double> parseDensity(const QString& typed);
    static Result<std::uint64_t> parseSeed(const QString& typed);

private:
    /// It does nothing if the area holds other cells than those `expected`.
    static void clearArea(Document& document, const QString& name, const Rect& area,
                          const std::optional<Cells>& expected = {});
};

} // namespace lifechain
