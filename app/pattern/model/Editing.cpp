#include "app/pattern/model/Editing.h"

#include "app/pattern/model/PatternDocument.h"
#include "app/text/NumberText.h"
#include "core/pattern/Placement.h"
#include "core/pattern/Seeding.h"
#include "core/pattern/VolumeTransforms.h"
#include "core/platform/Threads.h"

#include <QPointer>

namespace lifechain {
namespace {

using MoveCells = std::function<Result<Cells>(const Cells& lifted, const Monitor&)>;

Outline selectedOutline(const Document& document)
{
    return document.floatingSelection() ? document.floatingSelection()->outline
                                        : Outline(*document.selection());
}

/// What a document keeps of cells that an edit gives it.
Cells keptOf(const Cells& cells, const Rule& rule, const std::optional<Atlas>& atlas)
{
    if (atlas)
        return atlas->laidOut(atlas->gathered(cells));
    const auto extent = rule.grid().extent();
    return extent ? cells.clipped(*extent) : cells;
}

/// Lifts the selected cells, unless they float already, and leaves them floating at `place`, which must lie
/// on the grid. It may lie between slices.
void floatSelection(Document& document, const QString& name, const Outline& place, bool leavesCopy,
                    MoveCells moveCells)
{
    const FramePtr frame = document.frame();
    // Each generation would put it down.
    if (document.stepsAreFree())
        document.setRunning(false);
    const auto atlas = frame->space ? std::optional(frame->space->atlas) : std::nullopt;
    const auto next = makeFreedElsewhere<FloatingSelection>(FloatingSelection{place, atlas});
    const auto edit =
        [next, leavesCopy, moveCells = std::move(moveCells), last = document.floatingSelection(),
         area = *document.selection()](const Pattern& pattern, const Monitor& monitor) -> Result<Cells> {
        const auto* layers = last ? last->layersOf(pattern.cells) : nullptr;
        const Cells beneath = leavesCopy ? pattern.cells
                              : layers   ? layers->beneath
                                         : without(pattern.cells, area);
        const auto lifted =
            moveCells(layers ? layers->lifted : pattern.cells.clipped(area), monitor.part(0, 0.5));
        LIFECHAIN_CHECK(lifted);
        const Cells onGrid = keptOf(*lifted, pattern.rule, next->atlas);
        const BigInt offGrid = lifted->population() - onGrid.population();
        // The grid may have changed since the frame that `place` was fitted to.
        if (offGrid > 0 && !next->atlas)
            return fail(EditError::DoesNotFit);
        auto joined = pasted(beneath, {onGrid, next->outline.bounds()}, PasteMode::Or, monitor.part(0.5, 1));
        LIFECHAIN_CHECK(joined);
        const std::size_t bytes = joined->unsharedBytes() + lifted->unsharedBytes();
        std::optional<Cells> lastWhole;
        if (joined->population() < lifted->population() + beneath.population())
            lastWhole = layers ? layers->lastWhole.value_or(pattern.cells) : pattern.cells;
        next->layers = {*lifted, beneath, *joined, bytes, offGrid, lastWhole};
        return joined;
    };
    document.changeFloating(name, edit);
    document.select(place.bounds(), next);
    // The snapshot only waits for the edit.
    document.snapshot([&document, next](const Pattern&, const Document::Saved&) {
        if (next->layers && next->layers->offGrid > 0 && document.floatingSelection() == next)
            document.tell(
                Notice::info(Editing::tr("Selected cells that are off the grid until you move them back: %1.")
                                 .arg(numberText(next->layers->offGrid))));
    });
}

/// Null unless the pattern is in other dimensions.
PatternDocument* spaceDocument(Document& document)
{
    return document.frame()->space ? qobject_cast<PatternDocument*>(&document) : nullptr;
}

AxisPair axesOf(const PatternDocument& document)
{
    if (document.frame()->space->atlas.isLine())
        return {};
    return {document.sight().axes[0], document.sight().axes[1]};
}

/// Whether the area lies within one slice, where turning the picture is turning the cells.
bool liesInOneSlice(const Atlas& atlas, const Rect& area)
{
    if (atlas.isLine())
        return area.top == atlas.lastRow && area.height == 1;
    const Rect slices = atlas.slicesIn(area);
    return atlas.sliceAt(saturate(slices.left), saturate(slices.top)).contains(area);
}

void turnVolume(PatternDocument& document, const QString& name, Turn turn)
{
    document.changeVolume(name,
                          [turn, axes = axesOf(document)](const Volume& volume, const Monitor& monitor) {
                              return turnedVolume(volume, turn, axes, monitor);
                          });
}

/// For a selection that does not stay within one slice. It can turn only if it holds every cell.
void turnAcrossSlices(PatternDocument& document, const QString& name, Turn turn)
{
    document.snapshotCopy([&document, name, turn](const Pattern& selected) {
        const FramePtr frame = document.frame();
        if (selected.volume && frame->space) {
            document.select(frame->space->atlas.bounds());
            turnVolume(document, name, turn);
        } else {
            document.tell(Notice::info(Editing::tr("Only the whole pattern, or a selection that stays within "
                                                   "one slice, can be flipped or turned.")));
        }
    });
}

} // namespace

void Editing::selectAll(Document& document)
{
    if (const auto space = document.frame()->space) {
        document.select(space->atlas.bounds());
        return;
    }
    document.snapshot([target = QPointer(&document)](const Pattern& pattern, const Document::Saved&) {
        const auto area = pattern.cells.empty() ? pattern.rule.grid().area() : pattern.cells.bounds();
        if (target)
            target->select(area);
        if (target && !area)
            target->tell(Notice::info(tr("There are no cells to select.")));
    });
}

void Editing::shrinkSelection(Document& document)
{
    document.snapshotSelection([target = QPointer(&document), area = document.selection(),
                                floating = document.floatingSelection()](const Pattern& selected) {
        if (!target || target->selection() != area || target->floatingSelection() != floating)
            return;
        const auto bounds = selected.cells.bounds();
        if (!floating || !floating->layers || floating->layers->lifted.empty()) {
            target->select(bounds);
        } else if (bounds) {
            const auto shrunk = makeFreedElsewhere<FloatingSelection>(*floating);
            shrunk->outline =
                Outline(floating->layers->offGrid > 0 ? *floating->layers->lifted.bounds() : *bounds);
            target->select(shrunk->outline.bounds(), shrunk);
        }
    });
}

void Editing::clearArea(Document& document, const QString& name, const Rect& area,
                        const std::optional<Cells>& expected)
{
    const auto floating = document.selection() == area ? document.floatingSelection() : nullptr;
    const auto clear = [area, floating, expected](const Pattern& pattern, const Monitor&) -> Result<Cells> {
        if (const auto* layers = floating ? floating->layersOf(pattern.cells) : nullptr)
            return layers->beneath;
        if (expected && pattern.cells.clipped(area) != *expected)
            return fail(CommonError::Cancelled);
        return without(pattern.cells, area);
    };
    if (floating)
        document.changeFloating(name, clear);
    else
        document.change(name, clear);
}

void Editing::cut(Document& document, const Rect& area, const Pattern& copied)
{
    PatternDocument* const space = spaceDocument(document);
    if (!space || !copied.volume) {
        clearArea(document, tr("Cut"), area, copied.cells);
        return;
    }
    space->changeVolume(tr("Cut"), [cells = copied.volume->cells](const Volume& volume, const Monitor&) {
        return volume.cells.changed(cells, {});
    });
}

void Editing::clearInside(Document& document)
{
    if (PatternDocument* space = spaceDocument(document); space && document.selectsAllSlices())
        space->changeVolume(tr("Clear Selection"), [](const Volume&, const Monitor&) { return Voxels(); });
    else if (const auto area = document.selection())
        clearArea(document, tr("Clear Selection"), *area);
}

void Editing::clearOutside(Document& document)
{
    if (const auto area = document.selection())
        document.change(tr("Clear Outside"), [area](const Pattern& pattern, const Monitor&) {
            return pattern.cells.clipped(*area);
        });
}

void Editing::fill(Document& document, double density, std::uint64_t seed)
{
    const auto area = document.selection();
    if (!area)
        return;
    if (area->width * area->height > mostFilled) {
        document.tell(Notice::of(makeError(EditError::FillTooLarge, mostFilled)));
        return;
    }
    document.change(tr("Random Fill"), [=](const Pattern& pattern, const Monitor& monitor) -> Result<Cells> {
        const auto soup = randomSoup(*area, density, seed, monitor.part(0, 0.9));
        LIFECHAIN_CHECK(soup);
        return pasted(pattern.cells, {*soup, *area}, PasteMode::Copy, monitor.part(0.9, 1));
    });
}

void Editing::move(Document& document, const Point& by, bool leavesCopy)
{
    if (!document.selection() || by == Point())
        return;
    const QString name = leavesCopy ? tr("Duplicate") : tr("Move");
    if (PatternDocument* space = spaceDocument(document); space && document.selectsAllSlices()) {
        space->changeVolume(
            name, [=, axes = axesOf(*space)](const Volume& volume, const Monitor&) -> Result<Voxels> {
                const auto moved = movedVolume(volume, by, axes);
                LIFECHAIN_CHECK(moved);
                return leavesCopy ? volume.cells.changed({}, *moved) : *moved;
            });
        return;
    }
    const Outline outline = selectedOutline(document);
    const auto back = offsetOntoGrid(outline.translated(by).bounds(), document.frame()->rule.grid());
    const Point step = back ? Point{by.x + back->x, by.y + back->y} : Point();
    if (step != Point())
        floatSelection(
            document, name, outline.translated(step), leavesCopy,
            [step](const Cells& lifted, const Monitor&) { return lifted.translated(step.x, step.y); });
    if (step != by)
        document.tell(Notice::info(tr("The selection stops at the edge of the grid.")));
}

void Editing::turn(Document& document, Turn turn)
{
    const QString name = turn == Turn::FlipX || turn == Turn::FlipY ? tr("Flip") : tr("Turn");
    PatternDocument* const space = spaceDocument(document);
    if (space && (!document.selection() || document.selectsAllSlices())) {
        turnVolume(*space, name, turn);
        return;
    }
    if (!document.selection()) {
        document.change(name, [turn](const Pattern& pattern, const Monitor& monitor) {
            return turnedWhole(pattern.cells, turn, pattern.rule, monitor);
        });
        return;
    }
    const Tiling tiling = tilingOf(document.frame()->rule.neighbourhood());
    const Outline outline = selectedOutline(document);
    if (space && !liesInOneSlice(document.frame()->space->atlas,
                                 outline.bounds().united(outline.turned(turn, tiling).bounds()))) {
        turnAcrossSlices(*space, name, turn);
        return;
    }
    const Outline place = outline.turned(turn, tiling);
    const auto offset = offsetOntoGrid(place.bounds(), document.frame()->rule.grid());
    if (!offset) {
        document.tell(Notice::of(offset.error()));
        return;
    }
    floatSelection(
        document, name, place.translated(*offset), false,
        [outline, turn, tiling, by = *offset](const Cells& lifted, const Monitor& monitor) -> Result<Cells> {
            const auto image = outline.turnedContents(lifted, turn, tiling, monitor);
            LIFECHAIN_CHECK(image);
            return image->translated(by.x, by.y);
        });
}

Result<Stamp> Editing::fitted(const Stamp& stamp, const Grid& grid)
{
    if (stamp.cells.empty() || !grid.extent() || grid.extent()->contains(stamp.area))
        return stamp;
    const auto offset = offsetOntoGrid(*stamp.cells.bounds(), grid);
    LIFECHAIN_CHECK(offset);
    return stamp.movedTo({stamp.area.left + offset->x, stamp.area.top + offset->y});
}

void Editing::paste(Document& document, const Stamp& stamp, PasteMode mode)
{
    const FramePtr frame = document.frame();
    const auto atlas = frame->space ? std::optional(frame->space->atlas) : std::nullopt;
    document.change(tr("Paste"),
                    [stamp, mode, atlas](const Pattern& pattern, const Monitor& monitor) -> Result<Cells> {
                        if (keptOf(stamp.cells, pattern.rule, atlas).population() < stamp.cells.population())
                            return fail(EditError::DoesNotFit);
                        return pasted(pattern.cells, stamp, mode, monitor);
                    });
}

void Editing::pasteMadeFor(Document& document, const Stamp& stamp, PasteMode mode, const Rule& rule)
{
    const FramePtr frame = document.frame();
    const Rule wanted = rule.on(frame->rule.grid());
    auto* local = qobject_cast<PatternDocument*>(&document);
    if (frame->space) {
        paste(document, stamp, mode);
        return;
    }
    if (local && wanted != frame->rule && frame->population == 0 && frame->rule.on({}) == Rule()) {
        local->replace(tr("Paste"), {wanted, stamp.cells});
        return;
    }
    paste(document, stamp, mode);
    if (wanted != frame->rule)
        document.tell(
            Notice::info(tr("That pattern was made for %1, and here the rule is %2.")
                             .arg(rule.on({}).toString().c_str(), frame->rule.on({}).toString().c_str())));
}

Result<double> Editing::parseDensity(const QString& typed)
{
    bool isNumber = false;
    const double percent = QString(typed).remove('%').replace(',', '.').toDouble(&isNumber);
    if (!isNumber || std::isnan(percent) || percent < 0 || percent > 100)
        return fail(EditError::BadDensity, typed.left(40).toStdString());
    return percent / 100;
}

Result<std::uint64_t> Editing::parseSeed(const QString& typed)
{
    bool isNumber = false;
    const std::uint64_t seed = typed.toULongLong(&isNumber);
    if (!isNumber)
        return fail(EditError::BadSeed, typed.left(40).toStdString());
    return seed;
}

} // namespace lifechain
