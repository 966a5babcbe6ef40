#include "app/pattern/model/PatternDocument.h"

#include "app/text/Language.h"
#include "core/formats/FormatError.h"
#include "core/formats/Formats.h"
#include "core/pattern/Seeding.h"
#include "core/platform/Threads.h"

#include <QFileInfo>
#include <QPointer>
#include <QRandomGenerator>

namespace lifechain {
namespace {

constexpr int undoSteps = 500;
constexpr int largestPlaneSoup = 4096;

/// All of a finite grid. Otherwise the middle of the view, with room around it to see the soup spread,
/// and from edge to edge across a strip that is endless one way.
Rect soupArea(const Grid& grid, const Rect& visible)
{
    if (const auto area = grid.area())
        return *area;
    const auto span = [](const BigInt& start, const BigInt& seen, std::int64_t side) {
        const BigInt length = std::clamp<BigInt>(side > 0 ? BigInt(side) : seen * 3 / 4, 1, largestPlaneSoup);
        const BigInt first = start + (seen - length) / 2;
        return std::pair(side > 0 ? std::clamp<BigInt>(first, -(side / 2), side - side / 2 - length) : first,
                         length);
    };
    const auto [left, width] = span(visible.left, visible.width, grid.width);
    const auto [top, height] = span(visible.top, visible.height, grid.height);
    return {left, top, width, height};
}

} // namespace

PatternDocument::PatternDocument(Pattern pattern, const QString& path, Activities& activities,
                                 std::size_t undoBytes)
    : m_activities(activities)
    , m_undoBytes(undoBytes)
    , m_name(QString::fromStdString(pattern.metadata.name))
    , m_startedEmpty(pattern.cells.empty() && !pattern.volume)
    , m_simulation(std::move(pattern))
{
    setPath(path);
    undoStack()->setUndoLimit(undoSteps);
    connect(&m_simulation, &Simulation::frameReady, this, &Document::frameChanged);
    connect(&m_simulation, &Simulation::frameReady, this, &PatternDocument::showProgress);
    connect(&m_simulation, &Simulation::arrived, this, &PatternDocument::arrive);
    connect(&m_simulation, &Simulation::failed, this, [this](const Error& error) {
        setRunning(false);
        tell(Notice::of(error));
    });
}

bool PatternDocument::isBlank() const
{
    return m_startedEmpty && m_lastRevision == 0 && path().isEmpty();
}

void PatternDocument::markUnsaved()
{
    m_revision = ++m_lastRevision;
    emit changed();
}

void PatternDocument::markSaved()
{
    m_savedRevision = m_revision;
    m_hasDroppedEdits = false;
    emit changed();
}

QString PatternDocument::title() const
{
    if (!path().isEmpty())
        return printable(QFileInfo(path()).fileName());
    if (!m_name.isEmpty())
        return printable(m_name);
    return m_untitledNumber == 1 ? tr("Untitled") : tr("Untitled %1").arg(m_untitledNumber);
}

bool PatternDocument::hasUnsavedWork() const
{
    return m_revision != m_savedRevision || m_hasDroppedEdits;
}

void PatternDocument::snapshot(std::function<void(const Pattern&, const Saved&)> receive)
{
    m_simulation.post([this, self = QPointer(this), revision = m_revision,
                       receive = std::move(receive)](Universe& universe, std::stop_token) -> Result<> {
        const Saved saved = [self, revision, lacksEdits = universe.hasEditAhead()](const QString& path) {
            if (!self)
                return;
            self->setPath(path);
            self->m_savedRevision = lacksEdits ? -1 : revision;
            if (self->m_revision == revision)
                self->m_hasDroppedEdits = false;
            emit self->changed();
            if (lacksEdits)
                self->tell(Notice::warning(tr("This generation was exported. The edits at later generations "
                                              "are not in the file, and are still unsaved.")));
        };
        m_simulation.reply([receive, saved, pattern = universe.pattern()] { receive(pattern, saved); });
        return {};
    });
}

void PatternDocument::snapshotForRecovery(std::function<void(const RecoveryData&)> receive)
{
    std::vector<std::shared_ptr<StepRecord>> steps(undoStack()->index());
    for (int index = 0; index < std::ssize(steps); ++index)
        steps[index] = undoStateAt(index).record;
    m_simulation.post([this, receive = std::move(receive), start = m_start, steps = std::move(steps),
                       floating = floatingSelection()](Universe& universe, std::stop_token) -> Result<> {
        const Pattern latest = universe.withEveryEdit();
        RecoveryData data{floating ? floating->withNoCellLost(latest) : latest,
                          start ? std::optional(start->slot->pattern) : std::nullopt};
        for (const auto& step : steps) {
            if (step->droppedEdits)
                data.droppedEdits.emplace(step->number, *step->droppedEdits);
        }
        m_simulation.reply([receive, data = std::move(data)] { receive(data); });
        return {};
    });
}

void PatternDocument::resumeAfterDroppedEdits(Pattern next)
{
    recordEdit(tr("Drop Edits"));
    keepDroppedEdits();
    m_hasDroppedEdits = true;
    m_name = QString::fromStdString(next.metadata.name);
    m_simulation.post([next = std::move(next)](Universe& universe, std::stop_token) -> Result<> {
        universe.rewrite(next);
        return {};
    });
    emit changed();
}

void PatternDocument::resumeAt(Pattern later, bool wasEdited)
{
    recordRun(tr("Run"));
    if (wasEdited)
        m_revision = ++m_lastRevision;
    m_name = QString::fromStdString(later.metadata.name);
    m_simulation.post([later = std::move(later)](Universe& universe, std::stop_token) -> Result<> {
        universe.rewrite(later);
        return {};
    });
    emit changed();
}

void PatternDocument::snapshotEras(std::function<void(const std::vector<Pattern>&)> receive)
{
    m_simulation.post([this, receive = std::move(receive)](Universe& universe, std::stop_token) -> Result<> {
        m_simulation.reply([receive, starts = universe.eraStarts()] { receive(starts); });
        return {};
    });
}

void PatternDocument::extent(std::function<void(const Rect&)> receive)
{
    m_simulation.post([this, receive = std::move(receive)](Universe& universe, std::stop_token) -> Result<> {
        if (const auto shown = universe.extent())
            m_simulation.reply([receive, shown] { receive(*shown); });
        return {};
    });
}

void PatternDocument::beginStroke(const Point& cell)
{
    recordEdit(tr("Draw"));
    m_simulation.post([this, cell](Universe& universe, std::stop_token) {
        m_ink = universe.at(cell) == 0 ? 1 : 0;
        return universe.edit({{cell, m_ink}});
    });
    watchForDroppedEdits();
}

void PatternDocument::extendStroke(std::vector<Point> cells)
{
    m_simulation.post([this, cells = std::move(cells)](Universe& universe, std::stop_token) {
        std::vector<CellEdit> edits;
        edits.reserve(cells.size());
        for (const Point& cell : cells)
            edits.push_back({cell, m_ink});
        return universe.edit(std::move(edits));
    });
}

void PatternDocument::change(const QString& name, CellChange makeCells)
{
    if (frame()->space) {
        changeSlices(name, std::move(makeCells));
        return;
    }
    rewrite(name,
            [this, makeCells = std::move(makeCells)](Pattern& pattern, const Monitor& monitor) -> Result<> {
                auto cells = makeCells(pattern, monitor);
                LIFECHAIN_CHECK(cells);
                pattern.cells = std::move(*cells);
                if (const auto warning = dropMisfits(pattern))
                    tellLater(*warning);
                return {};
            });
}

void PatternDocument::replace(const QString& name, Pattern pattern)
{
    setRunning(false);
    if (const auto warning = dropMisfits(pattern))
        tellLater(*warning);
    rewrite(name, [pattern](Pattern& replaced, const Monitor&) -> Result<> {
        replaced = pattern;
        return {};
    });
    select(std::nullopt);
    m_name = QString::fromStdString(pattern.metadata.name);
    m_start.reset();
    emit changed();
}

void PatternDocument::setMetadata(const Metadata& metadata)
{
    recordEdit(tr("Edit Details"));
    m_name = QString::fromStdString(metadata.name);
    m_simulation.post([metadata](Universe& universe, std::stop_token) -> Result<> {
        universe.setMetadata(metadata);
        return {};
    });
    emit changed();
}

void PatternDocument::randomise(const Rect& visible, double density, std::uint64_t seed)
{
    rewrite(tr("Random"), [visible, density, seed](Pattern& pattern, const Monitor& monitor) -> Result<> {
        if (const auto volume = pattern.volume) {
            pattern = {.volume = Volume{volume->rule, randomVoxels(volume->rule, density, seed)}};
            return {};
        }
        auto soup = randomSoup(soupArea(pattern.rule.grid(), visible), density, seed, monitor);
        LIFECHAIN_CHECK(soup);
        pattern = {pattern.rule, std::move(*soup)};
        return {};
    });
    startAfresh();
}

void PatternDocument::addGliders(const Rect& visible)
{
    if (frame()->space) {
        tell(Notice::info(tr("These are gliders of the plane. The library has some for other dimensions.")));
        return;
    }
    const quint64 seed = QRandomGenerator::global()->generate64();
    rewrite(tr("Gliders"), [this, visible, seed](Pattern& pattern, const Monitor&) -> Result<> {
        const Rect room = pattern.rule.grid().extent().value_or(visible).intersected(visible);
        const auto gliders = scatterGliders(pattern.cells, room, 5, seed);
        if (gliders.empty())
            tellLater(Notice::warning(tr("There is no room for a glider in view.")));
        pattern.cells = pattern.cells.edited(gliders);
        return {};
    });
}

void PatternDocument::clear()
{
    setRunning(false);
    rewrite(tr("Clear"), [](Pattern& pattern, const Monitor&) -> Result<> {
        pattern = {.rule = pattern.rule,
                   .volume = pattern.volume ? std::optional(Volume{pattern.volume->rule}) : std::nullopt};
        return {};
    });
    startAfresh();
}

void PatternDocument::setRule(const Rule& rule)
{
    rewrite(tr("Change Rule"), [this, rule](Pattern& pattern, const Monitor&) -> Result<> {
        leaveSpace(pattern);
        LoadedPattern changed = underRule(std::move(pattern), rule);
        pattern = std::move(changed.pattern);
        QStringList losses;
        for (const Error& warning : changed.warnings) {
            if (!warning.is(FormatWarning::Centred))
                losses << errorText(warning);
        }
        if (!losses.isEmpty())
            tellLater(Notice::warning(tr("%1 Undo brings them back.").arg(joinSentences(losses))));
        return {};
    });
}

void PatternDocument::rewrite(const QString& name, Rewrite rewriter)
{
    postEdit(name, [rewriter = std::move(rewriter)](Universe& universe, const Monitor& monitor) -> Result<> {
        Pattern pattern = universe.pattern();
        LIFECHAIN_CHECK(rewriter(pattern, monitor));
        universe.rewrite(std::move(pattern));
        return {};
    });
}

std::stop_source PatternDocument::postWork(const QString& label, Work work)
{
    const ActivityPtr activity = m_activities.begin(label);
    m_simulation.post([activity, work = std::move(work)](Universe& universe, std::stop_token closing) {
        const std::stop_callback cancel(closing, [&activity] { activity->stopSource().request_stop(); });
        return work(universe, activity->monitor());
    });
    return activity->stopSource();
}

/// What was there has been replaced, and its name and starting point go with it.
void PatternDocument::startAfresh()
{
    m_name.clear();
    m_start = isRunning() ? std::optional(capture()) : std::nullopt;
    emit changed();
}

void PatternDocument::tellLater(const Notice& notice)
{
    m_simulation.reply([this, notice] { tell(notice); });
}

} // namespace lifechain
