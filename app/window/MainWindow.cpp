#include "app/window/MainWindow.h"

#include "app/look/Look.h"
#include "app/panels/WalletPanel.h"
#include "app/window/DocumentTabs.h"
#include "app/window/FileActions.h"
#include "app/window/MainToolBar.h"
#include "app/window/Menus.h"
#include "app/window/StatusLine.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QTimer>

namespace lifechain {

MainWindow::MainWindow(AppModel& model, const QStringList& files)
    : m_account(model.account)
{
    applyLook(model.settings.appearance());
    Workspace& workspace = model.workspace;
    auto* tabs = new DocumentTabs(workspace);
    auto* wallet = new WalletPanel(model);
    setCentralWidget(tabs);
    addDockWidget(Qt::RightDockWidgetArea, wallet);

    m_files = new FileActions(menuBar()->addMenu(tr("&File")), workspace, model.exchange, this);
    Menus::fillEdit(menuBar()->addMenu(tr("&Edit")), model, *tabs, *m_files);
    Menus::fillView(menuBar()->addMenu(tr("&View")), model.settings, *tabs, *wallet);
    Menus::fillRun(menuBar()->addMenu(tr("&Run")), workspace, model.settings, *tabs);
    Menus::fillChain(menuBar()->addMenu(tr("&Chain")), model, *wallet);
    Menus::fillHelp(menuBar()->addMenu(tr("&Help")), this);
    addToolBar(new MainToolBar(*menuBar(), model, *tabs));
    setStatusBar(new StatusLine(workspace, *tabs));

    connect(tabs, &DocumentTabs::closeRequested, m_files, &FileActions::closeDocument);
    connect(&workspace, &Workspace::currentStateChanged, this, [this, &workspace] {
        // Qt reads [*] as the place for its own mark unless it is doubled.
        setWindowTitle(workspace.current()->title().replace("[*]", "[*][*]"));
    });
    new QShortcut(Qt::Key_Escape, this, [tabs, &workspace] {
        workspace.activities().cancelOldest();
        tabs->page().dismissNotice();
        tabs->page().setFocus();
    });

    setAcceptDrops(true);
    constexpr QSize titleBar(0, 30);
    resize(QSize(1280, 760).boundedTo(screen()->availableSize() - titleBar));
    if (files.empty())
        workspace.addWelcome();
    else
        workspace.addBlank();
    for (const QString& file : files)
        model.exchange.openFile(file);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (std::exchange(m_mayClose, false))
        return;
    event->setAccepted(m_files->mayCloseWindow());
    if (const auto atRisk = m_account.atRisk(); event->isAccepted() && !atRisk.empty()) {
        event->ignore();
        askAboutBackup(atRisk.back());
    }
}

void MainWindow::askAboutBackup(const Address& account)
{
    auto* question = new QMessageBox(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Account Not Backed Up"));
    question->setText(
        tr("The account %1 is not backed up, and its recovery phrase is not kept once you quit. If the "
           "keychain is lost, so are its coins. Write the phrase down, or export a keystore.")
            .arg(account.toShortString()));
    question->setStandardButtons(QMessageBox::Discard | QMessageBox::Cancel);
    question->setDefaultButton(QMessageBox::Cancel);
    question->button(QMessageBox::Discard)->setText(tr("&Quit Anyway"));
    connect(question, &QDialog::finished, this, [this](int answer) {
        m_mayClose = answer == QMessageBox::Discard;
        // Not before the dialog has gone, which would block the close.
        if (m_mayClose)
            QTimer::singleShot(0, this, &QWidget::close);
    });
    question->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // A slip of the hand on the Export button must not open a copy.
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
