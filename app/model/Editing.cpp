#include "app/model/Editing.h"

#include "app/model/PatternDocument.h"
#include "core/pattern/Seeding.h"

#include <QPointer>

namespace lifechain {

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
    document.snapshotSelection([target = QPointer(&document)](const Pattern& selected) {
        if (target)
            target->select(selected.cells.bounds());
    });
}

void Editing::clearArea(Document& document, const QString& name, const Rect& area)
{
    document.change(name,
                    [area](const Pattern& pattern, const Monitor&) { return without(pattern.cells, area); });
}

void Editing::cut(Document& document, const Rect& area)
{
    clearArea(document, tr("Cut"), area);
}

void Editing::clearInside(Document& document)
{
    if (const auto area = document.selection())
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
    const auto area = document.selection();
    if (!area || by == Point())
        return;
    const Point corner{area->left + by.x, area->top + by.y};
    document.change(leavesCopy ? tr("Duplicate") : tr("Move"),
                    [=](const Pattern& pattern, const Monitor& monitor) {
                        const Stamp lifted{pattern.cells.clipped(*area), *area};
                        return pasted(leavesCopy ? pattern.cells : without(pattern.cells, *area),
                                      lifted.movedTo(corner), PasteMode::Or, monitor);
                    });
    document.select(Rect{corner.x, corner.y, area->width, area->height});
}

void Editing::turn(Document& document, Turn turn)
{
    const auto selected = document.selection();
    const QString name = turn == Turn::FlipX || turn == Turn::FlipY ? tr("Flip") : tr("Turn");
    document.change(name, [selected, turn](const Pattern& pattern, const Monitor& monitor) {
        const Rect area = selected ? *selected : Stamp::of(pattern.cells).area;
        const Stamp lifted{pattern.cells.clipped(area), area};
        return pasted(without(pattern.cells, area), lifted.turned(turn), PasteMode::Or, monitor);
    });
    if (selected)
        document.select(turned(*selected, turn));
}

void Editing::paste(Document& document, const Stamp& stamp, PasteMode mode)
{
    document.change(tr("Paste"), [stamp, mode](const Pattern& pattern, const Monitor& monitor) {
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
