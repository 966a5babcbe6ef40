#include "app/arena/ui/ArenaView.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/model/EditorModel.h"
#include "app/arena/ui/ArenaPages.h"
#include "app/arena/ui/ArenaSheets.h"
#include "app/widgets/Controls.h"
#include "app/widgets/NoticeView.h"

#include <QApplication>
#include <QMenu>
#include <QShortcut>
#include <QStackedWidget>

namespace lifechain {

ArenaView::ArenaView(ArenaModel& arena, EditorModel& editorModel, DuelTable& table)
    : m_arena(arena)
    , m_editorModel(editorModel)
    , m_table(table)
    , m_stack(new QStackedWidget)
    , m_welcome(makeWelcomePage(arena))
{
    setObjectName("arenaView");
    setAccessibleName(tr("Arena"));
    setFocusPolicy(Qt::ClickFocus);
    // No page may widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    controls::fillColumn(this, {makeBar(), makeBanners(), {m_stack, 1}}, 0);
    m_stack->addWidget(m_welcome);

    new QShortcut(QKeySequence::Back, this, [&arena] { arena.goBack(); });
    connect(&arena, &ArenaModel::moved, this, [this] { m_shown.reset(); });
    connect(&arena, &PanelModel::changed, this, &ArenaView::refresh);
    refresh();
}

QWidget* ArenaView::makeBar()
{
    auto* bar = new QFrame;
    bar->setProperty("role", "section");
    m_back =
        controls::iconButton("arenaBack", "previous", tr("Back (Alt+Left)"), [this] { m_arena.goBack(); });
    QBoxLayout* layout = controls::fillRow(bar, {m_back}, 4, {10, 6, 10, 6});
    for (const auto& [kind, name, title] : {std::tuple(Route::Kind::Home, "showChallenges", tr("Challenges")),
                                            {Route::Kind::Editor, "showEditor", tr("Write a strategy")},
                                            {Route::Kind::Duel, "showDuel", tr("Play a duel")}}) {
        const auto go = [this, place = Route{kind}] {
            m_arena.go(place);
            showBar();
        };
        QPushButton* button = controls::segment(name, title, go);
        // Leave room for the bold text of the selected button.
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(title) + 28);
        m_sections.emplace_back(kind, button);
        layout->addWidget(button);
    }
    layout->addStretch();

    m_taskText = cutLabel("arenaTask", "muted");
    m_progress = controls::progressBar(tr("Progress"));
    m_progress->setFixedWidth(90);
    m_stop = controls::link("stopArenaTask", tr("Stop"), [this] {
        if (ArenaTask* task = m_arena.busyTask())
            task->stop();
    });
    m_task = controls::row({m_taskText, m_progress, m_stop});
    layout->addWidget(m_task);

    const auto showMe = [this] {
        ArenaSheets::withProfile(this, m_arena,
                                 [this] { m_arena.go(Route::ofProfile(m_arena.pageData()->me->id)); });
    };
    m_me = controls::link("myProfile", {}, showMe);
    layout->addWidget(m_me);
    auto* menu = new QMenu(this);
    QAction* join =
        menu->addAction(tr("&Join Another Arena…"), this, [this] { ArenaSheets::join(this, m_arena); });
    QAction* renew = menu->addAction(tr("Deploy a &New Arena…"), this,
                                     [this] { ArenaSheets::deployNewArena(this, m_arena); });
    QAction* lens = menu->addAction(tr("Show &Lens Names, by Sending Addresses to Lens"));
    lens->setObjectName("lensNames");
    lens->setCheckable(true);
    lens->setChecked(m_arena.lens().isOn());
    connect(lens, &QAction::toggled, &m_arena.lens(), &LensModel::setOn);
    QAction* testnet = menu->addAction(tr("Use Lens's &Test Network"));
    testnet->setCheckable(true);
    testnet->setChecked(m_arena.lens().usesTestNetwork());
    connect(testnet, &QAction::toggled, &m_arena.lens(), &LensModel::setUsesTestNetwork);
    connect(menu, &QMenu::aboutToShow, join, [this, join, renew] {
        for (QAction* action : {join, renew})
            action->setEnabled(m_arena.orders() && !m_arena.busyTask());
    });
    QToolButton* more = controls::iconButton("arenaMore", "more", tr("More"), [] {});
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    layout->addWidget(more);
    return bar;
}

QWidget* ArenaView::makeBanners()
{
    m_visitText = cutLabel("arenaVisit", "draft");
    const auto leave = [this] {
        m_arena.reader()->visit({});
        m_arena.go({});
    };
    m_visit = controls::row({m_visitText, nullptr,
                             controls::link("adoptArena", tr("Make it my arena"),
                                            [this] { m_arena.orders()->join(*m_arena.reader()->visited()); }),
                             controls::link("leaveArena", tr("Leave"), leave)});
    m_notice = new NoticeView("arenaNotice");
    connect(m_notice, &NoticeView::dismissed, this, [this] { m_arena.setNotice({}); });
    return controls::column({m_visit, m_notice}, 7, {18, 8, 18, 0});
}

ArenaPage* ArenaView::pageOf(Route::Kind kind)
{
    using Kind = Route::Kind;
    ArenaPage*& page = m_pages[kind == Kind::Sparring ? Kind::Battle : kind];
    if (page)
        return page;
    page = kind == Kind::Home        ? makeHomePage(m_arena)
           : kind == Kind::Challenge ? makeChallengePage(m_arena, m_editorModel)
           : kind == Kind::Strategy  ? makeStrategyPage(m_arena, m_table)
           : kind == Kind::Profile   ? makeProfilePage(m_arena)
           : kind == Kind::World     ? makeWorldPage(m_arena)
           : kind == Kind::Editor    ? makeEditorPage(m_arena, m_editorModel)
           : kind == Kind::Source    ? makeSourcePage(m_arena, m_editorModel)
           : kind == Kind::Duel      ? makeDuelPage(m_arena, m_table)
                                     : makeBattlePage(m_arena, m_editorModel);
    m_stack->addWidget(page);
    return page;
}

bool ArenaView::canShowPlace() const
{
    const Route& place = m_arena.route();
    // The home page needs only the arena's state, which the data of every route includes.
    if (place.kind == Route::Kind::Home)
        return !m_arena.pageData()->state.challenges.empty() || !m_arena.pageData()->news.empty();
    return place.kind == Route::Kind::Editor || place.kind == Route::Kind::Duel ||
           place.kind == Route::Kind::Sparring || m_arena.seesPlace();
}

void ArenaView::refresh()
{
    const Route& place = m_arena.route();
    showBar();
    // The back history may refer to a sparring match that no longer exists.
    const bool isGone =
        place.kind == Route::Kind::Sparring && place.bout >= std::ssize(m_editorModel.bouts());
    ArenaPage* page = isGone ? pageOf(Route::Kind::Editor) : canShowPlace() ? pageOf(place.kind) : m_welcome;
    const bool arrives = page != m_welcome && std::exchange(m_shown, place) != place;
    const bool hasKeys = hasFocus() || m_stack->isAncestorOf(QApplication::focusWidget());
    if (arrives)
        page->arrive();
    page->refresh();
    if (page != m_stack->currentWidget() && hasKeys)
        setFocus();
    m_stack->setCurrentWidget(page);
    if (arrives && hasKeys && page->focusProxy())
        page->setFocus();
}

void ArenaView::showBar()
{
    const PageDataPtr pageData = m_arena.pageData();
    const Route::Kind kind = m_arena.route().kind;
    const Route::Kind section = kind == Route::Kind::Sparring ? Route::Kind::Editor
                                : kind == Route::Kind::Editor || kind == Route::Kind::Duel
                                    ? kind
                                    : Route::Kind::Home;
    for (const auto& [own, button] : m_sections)
        button->setChecked(own == section);
    m_back->setEnabled(m_arena.canGoBack());
    m_me->setText(pageData->me ? buttonText(ArenaText::handle(*pageData->me)) : tr("Choose a profile…"));
    m_me->setVisible(pageData->me || m_arena.isIdle());

    const ArenaTask::Status task = m_arena.busyTask() ? m_arena.busyTask()->status() : ArenaTask::Status();
    m_task->setVisible(!task.text.isEmpty());
    m_taskText->setText(task.isStopping ? tr("Stopping…") : task.text);
    m_progress->setMaximum(task.progress ? 1000 : 0);
    m_progress->setValue(static_cast<int>(task.progress.value_or(0) * 1000));
    m_stop->setEnabled(!task.isStopping);

    const ArenaReader* reader = m_arena.reader();
    const bool isVisit = reader && reader->visited() && (pageData->isVisit || reader->failure());
    m_visit->setVisible(isVisit);
    m_visit->setEnabled(task.text.isEmpty());
    if (isVisit)
        m_visitText->setText(tr("You are visiting the arena %1.").arg(reader->visited()->toShortString()));
    // If the page cannot be shown, the welcome page reports the failure instead.
    const bool isStale = reader && reader->failure() && canShowPlace();
    m_notice->setNotice(m_arena.notice() || !isStale ? m_arena.notice() : Notice::of(*reader->failure()));
    m_notice->parentWidget()->setVisible(isVisit || m_notice->notice());
}

} // namespace lifechain
