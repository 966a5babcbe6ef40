#include "app/window/MainWindow.h"

#include "app/analysis/ui/AnalysisPanel.h"
#include "app/arena/ui/ArenaView.h"
#include "app/gallery/ui/GalleryView.h"
#include "app/learn/ui/LearnPanel.h"
#include "app/library/ui/LibraryPanel.h"
#include "app/pattern/ui/StateBar.h"
#include "app/pattern/ui/TimeBar.h"
#include "app/pattern/ui/VolumeBar.h"
#include "app/script/ui/ScriptDialogs.h"
#include "app/script/ui/ScriptInput.h"
#include "app/script/ui/ScriptPanel.h"
#include "app/wallet/ui/WalletPanel.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Look.h"
#include "app/window/ArenaFront.h"
#include "app/window/CommandPalette.h"
#include "app/window/DocumentTabs.h"
#include "app/window/FileActions.h"
#include "app/window/FullScreen.h"
#include "app/window/LastLaunch.h"
#include "app/window/MainToolBar.h"
#include "app/window/MenuActions.h"
#include "app/window/Menus.h"
#include "app/window/Preferences.h"
#include "app/window/ScriptsMenu.h"
#include "app/window/SidePanel.h"
#include "app/window/StatusLine.h"
#include "app/window/TabsMenu.h"
#include "app/window/TypingWatch.h"
#include "app/window/WelcomeCard.h"
#include "app/world/ui/TimelineBar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QShortcut>
#include <QTimer>

namespace lifechain {

MainWindow::MainWindow(AppModel& model, const QStringList& files)
    : m_model(model)
    , m_actions(*this, model.workspace)
{
    applyLook(model.settings.appearance(), model.settings.textPercent());
    Workspace& workspace = model.workspace;
    m_tabs = new DocumentTabs(workspace, model.gridOptions,
                              [this](Document& document) { return makePage(document); });
    m_side = new SidePanel;
    auto* wallet = new WalletPanel(model);
    setCentralWidget(m_tabs);
    addDockWidget(Qt::LeftDockWidgetArea, m_side);
    addDockWidget(Qt::RightDockWidgetArea, wallet);
    addPages();
    addMenus(*wallet);
    addSettingWindows();
    auto* toolBar = new MainToolBar(m_actions, model, *m_tabs, wallet->toggleViewAction());
    addToolBar(toolBar);
    setStatusBar(new StatusLine(workspace, model.scripts, *m_tabs));
    addWindowKeys(*wallet);
    givePlainKeysToOpenMenus(*menuBar());
    m_arenaFront = new ArenaFront(*this, workspace, model.arena, *m_side, {toolBar, wallet});
    new TypingWatch(workspace, this);
    m_fullScreen = new FullScreen(*this, *m_tabs);
    m_lastLaunch = new LastLaunch(model, *m_tabs, this);

    connect(m_actions.fullScreen, &QAction::triggered, this,
            [this] { m_fullScreen->setOn(!m_fullScreen->isOn()); });
    connect(m_tabs, &DocumentTabs::closeRequested, this,
            [this](Document* document) { m_files->closing().closeDocuments({document}); });
    connect(&workspace, &Workspace::currentStateChanged, this, [this, &workspace] {
        // Qt reads [*] as the place for its own mark unless it is doubled.
        setWindowTitle(workspace.current()->title().replace("[*]", "[*][*]"));
    });
    connect(&model.links, &LinkOpener::walletWanted, wallet, &QWidget::show);
    connect(&model.settings, &Settings::troubled, this,
            [&workspace](const QString& text) { workspace.tell(Notice::warning(text)); });
    connect(&model.autosave, &Autosave::foundLeftovers, this, &MainWindow::askAboutLeftovers);

    setAcceptDrops(true);
    restoreLayout(*wallet);
    openFirstTabs(files);
    model.autosave.findLeftovers();
}

void MainWindow::addMenus(WalletPanel& wallet)
{
    const QList toggles{m_side->toggleViewAction(), wallet.toggleViewAction()};
    toggles[0]->setObjectName("sidePanelShown");
    toggles[0]->setShortcut(Qt::Key_F7);
    toggles[1]->setObjectName("walletShown");
    toggles[1]->setShortcut(Qt::Key_F9);

    m_files = new FileActions(menuBar()->addMenu(tr("&File")), m_actions, m_model, *m_tabs, this);
    fillEditMenu(menuBar()->addMenu(tr("&Edit")), m_actions, m_model, *m_tabs, *m_files);
    fillBuildMenu(menuBar()->addMenu(tr("&Build")), m_actions, m_model, *m_tabs);
    fillViewMenu(menuBar()->addMenu(tr("&View")), m_actions, m_model, *m_tabs,
                 toggles + m_side->pageActions());
    fillRunMenu(menuBar()->addMenu(tr("&Run")), m_actions, m_model.workspace, *m_tabs);
    fillAnalyseMenu(menuBar()->addMenu(tr("&Analyse")), m_actions, m_model.analyses,
                    [this]() -> AnalysisPanel& {
                        m_side->showPage("analysis");
                        return *m_analysis;
                    });
    addScripting();
    fillChainMenu(menuBar()->addMenu(tr("&Chain")), m_actions, m_model, wallet);
    new TabsMenu(menuBar()->addMenu(tr("&Tabs")), m_actions, m_model, *m_tabs, m_files->closing());
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), m_actions, this, [this]() -> LearnPanel& {
        m_side->showPage("learn");
        return *m_learn;
    });
}

void MainWindow::addSettingWindows()
{
    auto* shortcuts = new Shortcuts(*menuBar(), m_model.settings);
    connect(m_actions.palette, &QAction::triggered, this, [this] { new CommandPalette(*menuBar()); });
    connect(m_actions.preferences, &QAction::triggered, this,
            [this, shortcuts] { (new Preferences(m_model, *shortcuts, this))->open(); });
    connect(&m_model.gridOptions, &GridOptions::changed, this,
            [&settings = m_model.settings, shown = m_model.settings.appearance()]() mutable {
                if (std::exchange(shown, settings.appearance()) != settings.appearance())
                    applyLook(shown, settings.textPercent());
            });
}

void MainWindow::openFirstTabs(const QStringList& files)
{
    Workspace& workspace = m_model.workspace;
    const bool hasRestored = m_lastLaunch->restore(files.empty());
    if (!hasRestored && files.empty()) {
        DocumentPage& page = m_tabs->pageOf(*workspace.addWelcome());
        page.addCard(new WelcomeCard(*page.grid(), *m_actions.devnet));
    } else if (!hasRestored) {
        workspace.addBlank();
    }
    if (const QString& trouble = m_model.lastLaunch.trouble(); !trouble.isEmpty())
        workspace.tell(Notice::warning(trouble));
    // Files queue behind the last launch's patterns. Links have to wait, or those would cover them.
    QStringList links;
    QStringList paths;
    for (const QString& file : files)
        (Link::resembles(file) ? links : paths) << file;
    openArguments(paths);
    m_lastLaunch->afterPatterns([this, links] { openArguments(links); });
}

void MainWindow::openArguments(const QStringList& files)
{
    for (const QString& file : files) {
        if (Link::resembles(file))
            m_model.links.openOrTell(file);
        else // A file manager may name a file by its URL.
            m_model.exchange.openFile(file.startsWith("file://") ? QUrl(file).toLocalFile() : file,
                                      PatternExchange::Destination::ItsOwnTab);
    }
}

void MainWindow::openFromOutside(const QStringList& files)
{
    openArguments(files);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

DocumentPage* MainWindow::makePage(Document& document)
{
    GridOptions& options = m_model.gridOptions;
    if (m_model.gallery.owns(&document)) {
        auto* gallery = new GalleryView(m_model.gallery, options);
        connect(gallery, &GalleryView::worldChosen, this, [this](const Address& world) {
            findChild<WalletPanel*>()->show();
            m_model.worlds.open(world.toString());
        });
        connect(gallery, &GalleryView::arenaChosen, this, [this](const Address& arena) {
            m_model.arena.show();
            if (ArenaOrders* orders = m_model.arena.orders())
                orders->join(arena);
        });
        return new DocumentPage(document, options, gallery);
    }
    if (!document.grid())
        return new DocumentPage(document, options,
                                new ArenaView(m_model.arena, m_model.editorModel, m_model.duel));
    auto* page = new DocumentPage(*document.grid(), options);
    page->grid()->addActions(m_actions.gridActions());
    connect(page->grid(), &GridView::menuWanted, this,
            [this, page](QPoint position) { showGridMenu(*page->grid(), position, m_actions); });
    if (PatternDocument* local = m_model.workspace.patternOf(&document)) {
        auto* bar = new TimeBar(*local);
        auto* states =
            new StateBar(*page->grid(), options, {m_actions.pick, m_actions.statePopulations}, page);
        connect(states, &StateBar::finished, page, qOverload<>(&QWidget::setFocus));
        page->addHeader(states);
        page->addHeader(new VolumeBar(*local, options, page));
        page->setTimeline(bar);
        connect(bar, &TimeBar::finished, page, qOverload<>(&QWidget::setFocus));
    } else if (WorldDocument* world = m_model.worlds.worldOf(&document); world->history().exists()) {
        page->setTimeline(new TimelineBar(*world));
    }
    return page;
}

void MainWindow::addPages()
{
    m_side->addPage("library", tr("Li&brary"), QKeySequence("Ctrl+F"), [this] {
        auto* library = new LibraryPanel(m_model.workspace, m_model.settings, m_model.gridOptions);
        connect(library, &LibraryPanel::scatterWanted, m_actions.shapes, &QAction::trigger);
        connect(library, &LibraryPanel::courseWanted, this, [this] { m_side->showPage("learn"); });
        return library;
    });
    m_side->addPage("analysis", tr("A&nalysis"), QKeySequence("Ctrl+Shift+D"),
                    [this] { return m_analysis = new AnalysisPanel(m_model.analyses); });
    m_side->addPage("learn", tr("Lea&rn"), QKeySequence("Shift+F1"), [this] {
        return m_learn = new LearnPanel(m_model.workspace, m_model.gridOptions, m_model.settings);
    });
}

void MainWindow::addScripting()
{
    script::ScriptRunner& scripts = m_model.scripts;
    scripts.setTabs(*m_tabs);
    auto* panel = new script::ScriptPanel(scripts);
    // The panel lies under the grid, and leaves the side panels their height.
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDockWidget(Qt::BottomDockWidgetArea, panel);
    panel->hide();
    new ScriptsMenu(menuBar()->addMenu(tr("&Scripts")), m_actions, scripts, panel->toggleViewAction(), this);
    new script::ScriptDialogs(scripts, m_model.workspace, this);
    // A script can hand back the keys of these actions and of no others, so it can never sign or send.
    const QList harmless{m_actions.zoomIn,       m_actions.zoomOut,      m_actions.fit,
                         m_actions.fitSelection, m_actions.draw,         m_actions.line,
                         m_actions.select,       m_actions.pan,          m_actions.pick,
                         m_actions.nextState,    m_actions.previousState};
    auto* input = new script::ScriptInput(
        scripts, m_model.gridOptions, harmless, [this]() -> DocumentPage& { return m_tabs->page(); }, this);
    connect(m_tabs, &DocumentTabs::gridMoved, input, &script::ScriptInput::reportView);
}

void MainWindow::addWindowKeys(WalletPanel& wallet)
{
    new QShortcut(Qt::Key_Escape, this, [this, &wallet] {
        DocumentPage& page = m_tabs->page();
        Activities& activities = m_model.workspace.activities();
        // Each Escape cancels one thing, and clears the selection only if nothing else is left.
        GridView* grid = page.grid();
        const bool wasElsewhere = !grid || !grid->hasFocus();
        if (!(grid && grid->callOff()) && !wallet.closeForms()) {
            if (!activities.oldest() && m_fullScreen->isOn())
                m_fullScreen->setOn(false);
            else if (!activities.oldest() && !page.showsNotice() && !wasElsewhere)
                page.document().grid()->select(std::nullopt);
            activities.cancelOldest();
        }
        page.dismissNotice();
        page.setFocus();
    });
    new QShortcut(Qt::Key_F6, this, [this] { focusNextPanel(); });
    for (const auto& [key, by] : {std::pair(QKeySequence::NextChild, 1), {QKeySequence::PreviousChild, -1}}) {
        new QShortcut(key, this, [tabs = m_tabs, step = by] {
            tabs->setCurrentIndex((tabs->currentIndex() + tabs->count() + step) % tabs->count());
        });
    }
}

void MainWindow::focusNextPanel()
{
    const QList<QWidget*> panels{&m_tabs->page().content(),         m_tabs->page().timeline(),
                                 findChild<script::ScriptPanel*>(), findChild<WalletPanel*>(),
                                 findChild<MainToolBar*>(),         m_side};
    const auto holds = [](const QWidget* panel, const QWidget* widget) {
        return panel && (panel == widget || panel->isAncestorOf(widget));
    };
    const auto from =
        std::ranges::find_if(panels, [&](const QWidget* panel) { return holds(panel, focusWidget()); });
    for (qsizetype tried = 1; tried <= panels.size(); ++tried) {
        const QWidget* panel = panels[(from - panels.begin() + tried) % panels.size()];
        for (QWidget* widget = nextInFocusChain(); widget != this; widget = widget->nextInFocusChain()) {
            if (holds(panel, widget) && widget->isVisible() && widget->isEnabled() &&
                (widget->focusPolicy() & Qt::TabFocus) != 0) {
                widget->setFocus(Qt::TabFocusReason);
                return;
            }
        }
    }
}

void MainWindow::restoreLayout(WalletPanel& wallet)
{
    const Settings& settings = m_model.settings;
    constexpr QSize titleBar(0, 30);
    if (!restoreGeometry(QByteArray::fromBase64(settings.value("window/geometry").toByteArray())))
        resize(QSize(1360, 800).boundedTo(screen()->availableSize() - titleBar));
    m_side->setCurrentPage(settings.value("window/page").toString());
    m_fullScreen->setOn(false);
    // With both panels, a small screen would leave the grid less than half. The wallet waits until it is
    // needed.
    if (!restoreState(QByteArray::fromBase64(settings.value("window/panels").toByteArray())))
        wallet.hide();
    connect(&m_model.workspace, &Workspace::added, &wallet, [this, &wallet](Document* document) {
        if (!document->grid() && !m_model.network.link())
            wallet.show();
    });
    // The last launch's output is gone, so there is nothing to show.
    findChild<script::ScriptPanel*>()->hide();
}

void MainWindow::saveLayout()
{
    m_model.settings.store("window/geometry", QString::fromLatin1(saveGeometry().toBase64()));
    m_model.settings.store("window/panels", QString::fromLatin1(saveState().toBase64()));
    m_model.settings.store("window/page", m_side->currentPage());
}

/// Qt lets a window's shortcuts work behind its modal dialog if the window manager gives it the focus.
void MainWindow::changeEvent(QEvent* event)
{
    QWidget* dialog = QApplication::activeModalWidget();
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && dialog && dialog->isVisible())
        dialog->activateWindow();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!std::exchange(m_mayClose, false)) {
        event->setAccepted(m_files->closing().mayCloseWindow());
        if (const QStringList losses = lossesOnQuitting(); event->isAccepted() && !losses.empty()) {
            event->ignore();
            askBeforeQuitting(losses);
        }
    }
    if (event->isAccepted()) {
        m_lastLaunch->remember();
        m_fullScreen->setOn(false);
        m_arenaFront->restoreSidePanel();
        saveLayout();
        m_model.autosave.finish();
    }
}

void MainWindow::askAboutLeftovers(const QStringList& titles)
{
    constexpr int mostListed = 8;
    QStringList listed;
    for (const QString& title : titles.mid(0, mostListed))
        listed << fontMetrics().elidedText(title, Qt::ElideMiddle, 360);
    if (titles.size() > mostListed)
        listed << tr("and %1 more").arg(titles.size() - mostListed);
    QMessageBox* question =
        controls::question(this, tr("Recover Unsaved Work"),
                           tr("Lifechain did not close properly. These tabs had unsaved work:") + "\n\n• " +
                               listed.join("\n• "));
    question->setObjectName("recovery");
    question->setStandardButtons(QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
    question->setDefaultButton(QMessageBox::Open);
    question->button(QMessageBox::Open)->setText(tr("&Recover"));
    question->button(QMessageBox::Discard)->setText(tr("&Discard"));
    question->button(QMessageBox::Cancel)->setText(tr("Ask &Next Time"));
    connect(question, &QDialog::finished, this, [&autosave = m_model.autosave](int answer) {
        if (answer == QMessageBox::Open)
            autosave.recoverLeftovers();
        else if (answer == QMessageBox::Discard)
            autosave.discardLeftovers();
    });
    question->open();
}

QStringList MainWindow::lossesOnQuitting()
{
    QStringList losses;
    if (const auto atRisk = m_model.account.atRisk(); !atRisk.empty()) {
        const QString advice =
            m_model.account.hasPhraseOf(atRisk.back())
                ? tr("The account %1 is not backed up, and its recovery phrase is not kept once you quit. If "
                     "the keychain is lost, so are its coins. Write the phrase down, or export a keystore.")
                : tr("The account %1 is not backed up. If the keychain is lost, so are its coins. Export a "
                     "keystore.");
        losses << advice.arg(atRisk.back().toShortString());
    }
    if (!m_model.editorModel.secureDrafts())
        losses << tr("The strategy in the arena's editor cannot be kept, because the settings cannot be "
                     "saved. Use “Save as…” there.");
    if (m_model.analyses.ruleSearch.hasUnsavedFinds())
        losses << tr("The finds of the rule search are not kept once you quit. Use “Save…” there.");
    return losses;
}

void MainWindow::askBeforeQuitting(const QStringList& losses)
{
    const auto quit = [this] {
        m_mayClose = true;
        // Deferred, because the dialog would block the close while it is still open.
        QTimer::singleShot(0, this, &QWidget::close);
    };
    controls::confirm(this, tr("Before You Quit"), losses.join("\n\n"), QMessageBox::Discard,
                      tr("&Quit Anyway"), this, quit);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // Ignore our own drags, so that a slip on the Export button does not open a copy.
    if (!event->source() && FileActions::canOpen(event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_files->open(event->mimeData(), PatternExchange::Destination::CurrentIfItTakesIt);
    // Accepting a proposed move would let the source delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace lifechain
