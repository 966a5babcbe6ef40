#include "app/world/model/WorldDocument.h"

#include "app/text/Language.h"
#include "app/workspace/SwapCommand.h"
#include "chain/sending/orders/KeeperWorkflow.h"
#include "chain/world/Board.h"
#include "chain/world/Ownership.h"
#include "chain/world/history/StepCheck.h"
#include "core/pattern/Seeding.h"

#include <QRandomGenerator>

#include <cmath>

namespace lifechain {
namespace {

constexpr auto worldSpeeds = std::to_array(
    {Speed::paced(1.0 / 3600), Speed::paced(1.0 / 900), Speed::paced(1.0 / 300), Speed::paced(1.0 / 60),
     Speed::paced(1.0 / 30), Speed::paced(1.0 / 15), Speed::paced(1.0 / 5), Speed::paced(1.0 / 2),
     Speed::paced(1), Speed::paced(2), Speed::paced(5)});
constexpr int everyMinute = 3;
constexpr int everySecond = 8;

} // namespace

WorldDocument::WorldDocument(ChainLink& link, World world, WorldState state)
    : m_mirror(link, std::move(world), std::move(state))
    , m_lastBoard(m_mirror.state().pattern)
{
    WorldDocument::setSpeedIndex(link.network().kind == NetworkKind::Devnet ? everySecond : everyMinute);
    connect(&m_mirror, &WorldMirror::changed, this, &WorldDocument::mirrorChanged);
    connect(&m_mirror, &WorldMirror::failed, this, [this](const Error& error) {
        m_sending = Sending::No;
        report(error);
    });
    connect(&m_run, &WorldRun::failed, this, &WorldDocument::report);
    connect(&m_run, &WorldRun::budgetSpent, this, &WorldDocument::reportSpentBudget);
    connect(&m_run, &WorldRun::changed, this, &Document::changed);
    connect(&m_jump, &WorldJump::failed, this, &WorldDocument::report);
    connect(&m_jump, &WorldJump::changed, this, &Document::changed);
    connect(&m_history, &WorldHistory::changed, this, &Document::changed);
    connect(&m_history, &WorldHistory::viewChanged, this, &WorldDocument::update);
    if (const auto living = m_mirror.world().livingArea())
        setMarks("border", {{*living, tr("Dead border outside this frame")}});
    update();
}

std::optional<Error> WorldDocument::whyNotEditable() const
{
    const ChainLink* link = m_mirror.link();
    const auto allowed = checkMayEdit(m_mirror.state(), link ? link->account().address() : std::nullopt);
    return allowed ? std::nullopt : std::optional(allowed.error());
}

void WorldDocument::copyToNewWorld()
{
    emit newWorldWanted(shown(), whyNotEditable());
}

bool WorldDocument::canSend() const
{
    return m_editedCells > 0 && m_mirror.isOnline() && m_sending == Sending::No;
}

bool WorldDocument::isDraftStale() const
{
    return m_editedCells > 0 && !m_toldOfMove && m_drawnOver != board();
}

void WorldDocument::report(const Error& error)
{
    m_toldOfMove = m_toldOfMove || error.is(WorldError::BoardMoved) || error.is(WorldError::OriginalMoved);
    if (error.is(ChainError::BudgetSpent))
        reportSpentBudget();
    else if (!error.is(CommonError::Cancelled))
        tell(Notice::of(error));
}

void WorldDocument::reportSpentBudget()
{
    const auto overrun = overrunOf(m_run.budget().value_or(Budget()), defaultBudgetName(m_mirror.address()),
                                   m_mirror.network().coin);
    if (overrun)
        tell(Notice::warning(joinSentences({tr("The run has ended."), errorText(*overrun)})));
    else
        tell(Notice::warning(
            tr("The run has ended: its budget cannot cover another step. Start again to raise it.")));
}

void WorldDocument::send()
{
    if (!canSend())
        return;
    emit noticeOutdated();
    m_history.viewPresent();
    if (isDraftStale()) {
        warnOfStaleDraft();
        emit changed();
        return;
    }
    if (const auto warning = m_mirror.world().warnOfBorder(m_draft.over(board())))
        tell(Notice::warning(errorText(*warning)));
    m_sending = Sending::AfterSteps;
    mirrorChanged();
}

void WorldDocument::warnOfStaleDraft()
{
    m_sending = Sending::No;
    m_toldOfMove = true;
    tell(Notice::warning(errorText(WorldError::DraftIsStale)));
}

void WorldDocument::jumpBy(const BigInt& generations)
{
    if (!canStep())
        return;
    setRunning(false);
    remindOfDraft();
    m_jump.start(generations);
}

void WorldDocument::copyToTab()
{
    Pattern copy = m_mirror.world().portable(shown());
    copy.metadata.name =
        tr("%1 at %2").arg(m_mirror.address().toShortString(), copy.generation.str().c_str()).toStdString();
    emit copyWanted(copy);
}

Pattern WorldDocument::shown() const
{
    const auto& past = m_history.viewed();
    Pattern pattern = past.value_or(m_mirror.state().pattern);
    if (!past)
        pattern.cells() = m_draft.over(board());
    pattern.metadata.comments = {"World " + m_mirror.address().toString().toStdString() + " on chain " +
                                 std::to_string(m_mirror.network().chainId) +
                                 (m_editedCells > 0 && !past ? ", with edits that were not sent" : "")};
    return pattern;
}

QString WorldDocument::title() const
{
    constexpr int longestTitle = 24;
    const QString& name = m_mirror.state().name;
    if (name.isEmpty())
        return tr("World %1").arg(m_mirror.address().toShortString());
    return name.size() > longestTitle ? name.left(longestTitle - 1) + u'…' : name;
}

bool WorldDocument::hasUnsavedWork() const
{
    return m_editedCells > 0 && m_exported != m_draft.over(board());
}

void WorldDocument::snapshot(std::function<void(const Pattern&, const Saved&)> receive)
{
    const Pattern pattern = m_mirror.world().portable(shown());
    receive(pattern, [self = QPointer(this), cells = pattern.cells()](const QString& path) {
        if (!self)
            return;
        self->setPath(path);
        self->m_exported = cells;
        emit self->changed();
    });
}

void WorldDocument::setView(const Region& region, const FrameOptions& /*options*/)
{
    m_region = region;
    update();
}

void WorldDocument::beginStroke(const Point& cell)
{
    recordUndo(tr("Draw"));
    m_ink = m_draft.over(board()).at(cell) == 0 ? 1 : 0;
    extendStroke({cell});
}

void WorldDocument::extendStroke(std::vector<Point> cells)
{
    const Rect torus = area();
    std::vector<CellEdit> edits;
    for (Point& cell : cells) {
        if (torus.contains(cell))
            edits.push_back({std::move(cell), m_ink});
    }
    m_draft.edit(edits, board());
    finishEdit();
}

void WorldDocument::runOnSession(Command command)
{
    Session session(shown());
    if (!m_history.viewed())
        m_selected.followCells(session.pattern().cells());
    session.restoreSelection(m_selected);
    const Answer answer = command(session);
    m_selected = session.selection();
    answer();
}

void WorldDocument::edit(const QString& name, Edit work)
{
    if (m_history.viewed()) {
        tell(Notice::warning(
            tr("The past cannot be edited. Go back to the present, or copy this to a new tab.")));
        return;
    }
    post([&](Session& session) -> Answer {
        if (const auto done = work(session, {}); !done)
            return [this, error = done.error()] { report(error); };
        recordUndo(name);
        m_draft.edit(Draft(session.pattern().cells()).changes(m_draft.over(board())), board());
        return [this] { finishEdit(); };
    });
}

void WorldDocument::finishEdit()
{
    update();
    emit edited();
}

void WorldDocument::randomise(const Rect& /*visible*/, double density, std::uint64_t seed)
{
    replaceBoard(tr("Random"), *randomSoup(area(), density, seed));
}

void WorldDocument::addGliders(const Rect& /*visible*/)
{
    const auto gliders =
        scatterGliders(m_draft.over(board()), area(), 3, QRandomGenerator::global()->generate64());
    if (gliders.empty()) {
        tell(Notice::warning(tr("There is no room for a glider in this world.")));
        return;
    }
    recordUndo(tr("Gliders"));
    m_draft.edit(gliders, board());
    finishEdit();
}

void WorldDocument::clear()
{
    replaceBoard(tr("Clear"), {});
}

bool WorldDocument::take(const Pattern& pattern)
{
    const auto fitted = fitToWorld(pattern, m_mirror.state().pattern.rule());
    if (!fitted) {
        tell(Notice::of(fitted.error()));
        if (m_mirror.isOnline() && worldRuleFor(pattern))
            emit newWorldWanted(pattern, fitted.error());
        return true;
    }
    replaceBoard(tr("Paste"), fitted->cells);
    for (const Error& warning : fitted->warnings)
        tell(Notice::warning(errorText(warning)));
    return true;
}

void WorldDocument::setRunning(bool running)
{
    if (!running) {
        m_run.stop();
    } else if (!isRunning() && canRun()) {
        remindOfDraft();
        m_run.start();
    }
    emit changed();
}

bool WorldDocument::canStep() const
{
    // Quick clicks queue up on the devnet. Elsewhere a double click must not pay twice.
    return m_mirror.isOnline() && m_sending != Sending::AfterSteps && !m_jump.isUnderWay() &&
           (!m_mirror.asksFirst() || !m_mirror.isBusy());
}

void WorldDocument::step()
{
    if (!canStep())
        return;
    setRunning(false);
    remindOfDraft();
    m_mirror.step();
}

bool WorldDocument::canStepBack() const
{
    return m_frame->generation > 0;
}

void WorldDocument::stepBack()
{
    if (const BigInt from = m_history.wanted().value_or(m_frame->generation);
        from > 0 && m_history.timeline())
        m_history.view(from - 1);
}

void WorldDocument::reset()
{
    if (!canReset())
        return;
    recordUndo(tr("Discard Edits"));
    m_draft = {};
    finishEdit();
}

std::span<const Speed> WorldDocument::speeds() const
{
    return worldSpeeds;
}

void WorldDocument::setSpeedIndex(int index)
{
    m_speedIndex = std::clamp(index, 0, static_cast<int>(worldSpeeds.size()) - 1);
    m_run.setInterval(std::chrono::milliseconds(std::lround(1000 / worldSpeeds[m_speedIndex].perSecond)));
    emit changed();
}

void WorldDocument::recordUndo(const QString& name)
{
    m_history.viewPresent();
    // Undo restores the draft with the board that it was drawn over, so a stale draft stays stale.
    using Drawn = std::tuple<Draft, Cells, Selection>;
    const Drawn before{m_draft, m_drawnOver, m_selected};
    m_selected.floating.reset();
    undoStack()->push(new SwapCommand<Drawn>(name, before, [this](const Drawn& other) {
        m_history.viewPresent();
        m_toldOfMove = m_toldOfMove && std::get<Cells>(other) == m_drawnOver;
        Drawn drawn{m_draft, m_drawnOver, m_selected};
        std::tie(m_draft, m_drawnOver, m_selected) = other;
        post();
        finishEdit();
        return drawn;
    }));
}

void WorldDocument::replaceBoard(const QString& name, const Cells& cells)
{
    recordUndo(name);
    m_draft = cells == board() ? Draft() : Draft(cells);
    m_drawnOver = board();
    m_toldOfMove = false;
    finishEdit();
}

void WorldDocument::mirrorChanged()
{
    if (!m_mirror.isOnline())
        m_sending = Sending::No;
    noteEdits();
    if (m_sending == Sending::AfterSteps && isDraftStale())
        warnOfStaleDraft();
    // The edit names the board that it expects, so our own steps have to be mined first.
    if (m_sending == Sending::AfterSteps && !m_mirror.isBusy()) {
        m_sending = Sending::Now;
        // What is sent is put down. A selection that is lifted after this still floats when it is mined.
        m_selected.floating.reset();
        const Cells cells = m_draft.over(board());
        m_mirror.setCells(cells, [this, cells, before = board()] { draftSent(cells, before); });
    }
    update();
}

void WorldDocument::noteEdits()
{
    // The check runs on the GUI thread, so it covers only a few generations.
    constexpr int mostGenerationsChecked = 100;
    const Pattern& present = m_mirror.state().pattern;
    const Pattern before = std::exchange(m_lastBoard, present);
    if (m_draft.empty() || before.cells() == present.cells())
        return;
    const bool onlyStepped = present.generation - before.generation <= mostGenerationsChecked &&
                             followsFrom(before, {.board = present}).value_or(false);
    // The user accepted new steps only. A later edit needs a new confirmation.
    if (!onlyStepped)
        m_toldOfMove = false;
}

void WorldDocument::draftSent(const Cells& sent, const Cells& before)
{
    m_sending = Sending::No;
    // Whatever was drawn while the transaction was under way is the next draft.
    const auto drawnSince = Draft(m_draft.over(before)).changes(sent);
    m_draft = {};
    m_draft.edit(drawnSince, board());
    m_drawnOver = board();
    m_toldOfMove = false;
    undoStack()->clear();
}

void WorldDocument::remindOfDraft()
{
    emit noticeOutdated();
    m_history.viewPresent();
    if (canSend())
        tell(Notice::info(tr("The world steps without your edits until you send them.")));
}

void WorldDocument::update()
{
    m_editedCells = static_cast<int>(m_draft.changes(board()).size());
    if (m_editedCells == 0) {
        m_drawnOver = board();
        m_toldOfMove = false;
    }
    const Pattern pattern = shown();
    m_frame = std::make_shared<Frame>(
        Frame{Sampler::sample(pattern.cells(), m_region),
              Sampler::sample(m_history.viewed() ? pattern.cells() : board(), m_region), pattern.rule(),
              pattern.generation, pattern.cells().population(), pattern.cells()});
    emit frameChanged();
    emit changed();
}

} // namespace lifechain
