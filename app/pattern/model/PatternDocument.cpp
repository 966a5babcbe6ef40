#include "app/pattern/model/PatternDocument.h"

#include "app/text/Language.h"
#include "core/formats/viewer/ViewerScript.h"
#include "core/platform/Guarded.h"
#include "core/session/Editing.h"

#include <QFileInfo>
#include <QPointer>
#include <QRandomGenerator>

namespace lifechain {

PatternDocument::PatternDocument(Pattern pattern, const QString& path, Activities& activities,
                                 std::size_t undoBytes)
    : m_startedEmpty(!pattern.volume() && pattern.cells().empty())
    , m_history(
          *this, m_simulation, undoBytes, [this] { m_timeline.halt(); }, [this] { finishEdit(); })
    , m_timeline(*this, m_simulation, m_history, activities)
    , m_simulation(pattern)
{
    setPath(path);
    if (path.isEmpty())
        m_untouched = pattern;
    m_savedGeneration = pattern.generation;
    const viewer::Script& script = *m_simulation.frame()->script;
    m_timeline.setStepSize(script.step.value_or(1));
    if (script.stepsPerSecond)
        m_timeline.setPace(*script.stepsPerSecond);
    m_history.setName(QString::fromStdString(pattern.metadata.name));
    connect(&m_simulation, &Simulation::frameReady, this, &GridDocument::frameChanged);
    connect(&m_simulation, &Simulation::frameReady, this, [this] { m_timeline.showProgress(); });
    connect(&m_simulation, &Simulation::arrived, this, [this] { m_timeline.arrive(); });
    connect(&m_simulation, &Simulation::failed, this, [this](const Error& error) {
        m_timeline.setRunning(false);
        tell(Notice::of(error));
    });
}

QString PatternDocument::title() const
{
    if (const QString given = styling().title; !given.isEmpty())
        return printable(given);
    if (!path().isEmpty())
        return printable(QFileInfo(path()).fileName());
    if (!m_history.name().isEmpty())
        return printable(m_history.name());
    return m_untitledNumber == 1 ? tr("Untitled") : tr("Untitled %1").arg(m_untitledNumber);
}

void PatternDocument::setEngineOptions(const EngineOptions& options)
{
    m_simulation.send([options](Session& session) { session.setEngineOptions(options); });
}

std::optional<Pattern> PatternDocument::untouchedPattern() const
{
    return m_history.revision() == 0 ? m_untouched : std::nullopt;
}

void PatternDocument::setTitle(const QString& title)
{
    m_history.setStyling({title});
    emit changed();
}

void PatternDocument::autoStart()
{
    if (frame()->script->autoStarts)
        m_timeline.startUnasked();
}

void PatternDocument::markUnsaved()
{
    m_history.markUnsaved();
    emit changed();
}

void PatternDocument::resumeAfterDroppedEdits(const Pattern& next)
{
    m_history.recordEdit(tr("Drop Edits"));
    m_history.keepDroppedEdits();
    resume(next);
}

void PatternDocument::resumeAt(const Pattern& later, bool wasEdited)
{
    m_history.recordRun(tr("Run"));
    if (wasEdited)
        m_history.markUnsaved();
    resume(later);
}

void PatternDocument::resume(const Pattern& pattern)
{
    m_history.setName(QString::fromStdString(pattern.metadata.name));
    m_simulation.send([pattern](Session& session) { session.replace(pattern); });
    emit changed();
}

void PatternDocument::showPreview(Preview preview)
{
    m_timeline.halt();
    const bool looksSame =
        m_preview && m_preview->selection == preview.selection && m_preview->styling == preview.styling;
    m_simulation.setPreview(preview.pattern);
    m_preview = std::move(preview);
    if (!looksSame)
        emit changed();
}

void PatternDocument::unlock()
{
    m_preview.reset();
    m_simulation.setPreview(nullptr);
    emit changed();
}

void PatternDocument::keep(const QString& name, const Preview& outcome,
                           const std::optional<BigInt>& generationsOn)
{
    // The preview stays on screen until the edit is queued, so that the old pattern never flashes by.
    m_preview.reset();
    const bool isRenamed = outcome.styling.title != m_history.styling().title;
    edit(name, [outcome, isRenamed](Session& session, const Monitor&) -> Result<> {
        if (outcome.pattern)
            session.replace(*outcome.pattern);
        if (isRenamed) {
            Metadata metadata = session.pattern().metadata;
            metadata.name = printable(outcome.styling.title).toStdString();
            session.setMetadata(metadata);
        }
        return {};
    });
    select(outcome.selection);
    // A pattern that is back at generation 0 is its own start.
    if (!generationsOn || (*generationsOn < 0 && outcome.pattern->generation == 0))
        m_history.forgetStart(false);
    else if (*generationsOn > 0)
        m_history.startBeforeLastStep();
    if (isRenamed)
        m_history.setName(outcome.styling.title);
    m_history.setStyling(outcome.styling);
    unlock();
}

void PatternDocument::extent(std::function<void(const Rect&)> receive)
{
    if (!m_preview || !m_preview->pattern)
        return GridDocument::extent(std::move(receive));
    query([pattern = m_preview->pattern](Session&) { return areaToShow(*pattern); },
          [receive = std::move(receive)](const std::optional<Rect>& area) {
              if (area)
                  receive(*area);
          });
}

void PatternDocument::runOnSession(Command command)
{
    m_simulation.send(
        [this, command = std::move(command)](Session& session) { m_simulation.reply(command(session)); });
}

GridDocument::Saved PatternDocument::whenSaved(int revision, const BigInt& generation, bool isStart,
                                               bool lacksEdits)
{
    return [self = QPointer(this), revision, generation, isStart, lacksEdits](const QString& path) {
        if (!self)
            return;
        self->setPath(path);
        self->m_savedGeneration = generation;
        self->m_history.forgetTitle();
        self->m_history.noteSavedGeneration(isStart);
        self->m_history.markSaved(revision, lacksEdits);
        if (lacksEdits)
            self->tell(Notice::warning(tr("This generation was saved. The edits at later generations "
                                          "are not in the file, and are still unsaved.")));
    };
}

void PatternDocument::snapshot(std::function<void(const Pattern&, const Saved&)> receive)
{
    query([](Session& session) { return std::pair(session.pattern(), session.hasEditAhead()); },
          [this, revision = m_history.revision(), receive = std::move(receive)](const auto& shown) {
              receive(shown.first, whenSaved(revision, shown.first.generation, false, shown.second));
          });
}

void PatternDocument::snapshotOfStart(std::function<void(const Pattern&, const Saved&)> receive)
{
    query(m_history.start(),
          [this, revision = m_history.revision(), receive = std::move(receive)](const Pattern& start) {
              receive(start, whenSaved(revision, start.generation, true, false));
          });
}

void PatternDocument::snapshotForRecovery(std::function<void(const RecoveryData&)> receive)
{
    query(m_history.recovery(), std::move(receive));
}

void PatternDocument::edit(const QString& name, Edit work)
{
    if (isLocked())
        return tell(Notice::info(tr("A script is working on this tab. Esc stops it.")));
    const auto withdraw = m_history.recordEdit(name);
    m_timeline.postWork(
        name, [this, withdraw, work = std::move(work)](Session& session, const Monitor& monitor) -> Result<> {
            if (const auto outcome = guarded([&] { return work(session, monitor); }); !outcome) {
                m_simulation.reply([this, withdraw, error = outcome.error()] {
                    withdraw();
                    if (!error.is(CommonError::Cancelled))
                        tell(Notice::of(error));
                });
            }
            return {};
        });
    m_history.watchForDroppedEdits();
    finishEdit();
}

void PatternDocument::finishEdit()
{
    post();
    emit changed();
    emit edited();
}

void PatternDocument::beginStroke(const Point& cell)
{
    edit(tr("Draw"), [this, cell, state = drawingState()](Session& session, const Monitor&) {
        m_ink = session.at(cell) == state ? 0 : state;
        return session.edit({{cell, m_ink}});
    });
}

void PatternDocument::extendStroke(std::vector<Point> cells)
{
    if (isLocked())
        return;
    m_simulation.post([this, cells = std::move(cells)](Session& session, std::stop_token) {
        std::vector<CellEdit> edits;
        edits.reserve(cells.size());
        for (const Point& cell : cells)
            edits.push_back({cell, m_ink});
        return session.edit(std::move(edits));
    });
    emit edited();
}

void PatternDocument::paste(const Paste& held, PasteMode mode)
{
    const auto begin = [this](int revision) {
        // Whatever the user has done since counts on the start that there is.
        if (m_history.revision() == revision && undoStack()->undoText() == tr("Paste"))
            startAfresh();
    };
    // The frame may lag, so it decides only whether to pause.
    if (const FramePtr shown = frame();
        mode != PasteMode::And && !shown->volume && held.bringsItsRule(shown->rule, shown->population))
        m_timeline.setRunning(false);
    edit(tr("Paste"),
         [this, held, mode, begin, revision = m_history.nextRevision()](Session& session,
                                                                        const Monitor& monitor) -> Result<> {
             const Rule before = session.planeRule();
             LIFECHAIN_CHECK(held.land(session, mode, true, monitor));
             // A paste that has brought its rule is a new pattern.
             if (!session.scene() && session.planeRule() != before)
                 m_simulation.reply([begin, revision] { begin(revision); });
             return {};
         });
}

void PatternDocument::randomise(const Rect& visible, double density, std::uint64_t seed)
{
    edit(tr("Random"), [=, group = symmetry().group](Session& session, const Monitor& monitor) {
        return editing::randomise(session, visible, density, seed, monitor, group);
    });
    startAfresh();
}

void PatternDocument::addGliders(const Rect& visible)
{
    edit(tr("Gliders"),
         [visible, seed = QRandomGenerator::global()->generate64()](Session& session, const Monitor&) {
             return editing::addGliders(session, visible, seed);
         });
}

void PatternDocument::clear()
{
    m_timeline.setRunning(false);
    edit(tr("Clear"), [](Session& session, const Monitor&) -> Result<> {
        editing::clearAll(session);
        return {};
    });
    startAfresh();
}

void PatternDocument::replace(const QString& name, const Pattern& pattern)
{
    m_timeline.setRunning(false);
    edit(name, [pattern](Session& session, const Monitor&) -> Result<> {
        session.replace(pattern);
        return {};
    });
    select(std::nullopt);
    startAfresh(pattern.metadata.name);
}

void PatternDocument::startAfresh(const std::string& name)
{
    if (isLocked())
        return;
    m_history.setStyling({});
    m_history.setName(QString::fromStdString(name));
    m_history.forgetStart(m_timeline.isRunning());
    emit changed();
}

void PatternDocument::setRule(const AnyRule& rule)
{
    changeRule(tr("Change Rule"), [rule](Session&) { return rule; });
}

void PatternDocument::setRuleOnSameGrid(const Rule& rule)
{
    changeRule(tr("Change Rule"),
               [rule](Session& session) { return AnyRule(rule.on(session.planeRule().grid())); });
}

void PatternDocument::setHistory(bool keepsHistory)
{
    changeRule(keepsHistory ? tr("History On") : tr("History Off"),
               [keepsHistory](Session& session) { return editing::ruleWithHistory(session, keepsHistory); });
}

void PatternDocument::changeRule(const QString& name, std::function<Result<AnyRule>(Session&)> choose)
{
    edit(name, [this, choose = std::move(choose)](Session& session, const Monitor&) -> Result<> {
        const auto rule = choose(session);
        LIFECHAIN_CHECK(rule);
        const auto dropped = session.setRule(*rule);
        LIFECHAIN_CHECK(dropped);
        QStringList losses;
        std::ranges::transform(*dropped, std::back_inserter(losses), errorText);
        if (!losses.isEmpty())
            m_simulation.reply([this, losses] {
                tell(Notice::warning(tr("%1 Undo brings them back.").arg(joinSentences(losses))));
            });
        return {};
    });
}

void PatternDocument::setGeneration(const BigInt& generation)
{
    m_timeline.setRunning(false);
    edit(tr("Set Generation"),
         [generation](Session& session, const Monitor&) { return session.setGeneration(generation); });
    if (isLocked())
        return;
    m_history.forgetStart(false);
    emit changed();
}

void PatternDocument::setMetadata(const Metadata& metadata)
{
    edit(tr("Edit Details"), [metadata](Session& session, const Monitor&) -> Result<> {
        session.setMetadata(metadata);
        return {};
    });
    if (isLocked())
        return;
    m_history.forgetTitle();
    m_history.setName(QString::fromStdString(metadata.name));
    m_history.carryRemarksToStart();
    emit changed();
}

} // namespace lifechain
