#include "app/window/DocumentTabs.h"
#include "app/window/FileActions.h"
#include "app/window/MenuActions.h"
#include "app/window/Menus.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QUndoGroup>

namespace lifechain {

void Menus::fillEdit(QMenu* menu, AppModel& model, DocumentTabs& tabs, FileActions& files)
{
    Workspace& workspace = model.workspace;
    auto* history = new QUndoGroup(menu);
    QObject::connect(&workspace, &Workspace::currentChanged, history, [history, &workspace] {
        history->addStack(workspace.current()->undoStack());
        history->setActiveStack(workspace.current()->undoStack());
    });
    QAction* undo = history->createUndoAction(menu, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setWhatsThis(tr("Undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = history->createRedoAction(menu, tr("&Redo"));
    redo->setObjectName("redo");
    redo->setWhatsThis(tr("Redo"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu->addActions({undo, redo});

    menu->addSeparator();
    addAction(menu, {"copy", tr("&Copy as RLE"), {QKeySequence::Copy}}, [&model] {
        model.exchange.exportText(*model.workspace.current(), [&model](const QByteArray& text) {
            QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
            model.workspace.current()->tell(Notice::info(tr("Copied as RLE.")));
        });
    });
    addAction(menu, {"paste", tr("&Paste Pattern"), {QKeySequence::Paste}}, [&files] {
        files.open(QGuiApplication::clipboard()->mimeData(),
                   PatternExchange::Destination::CurrentIfItTakesIt);
    });

    menu->addSeparator();
    const auto visible = [&tabs] { return tabs.page().grid().viewport().visibleCells(); };
    addAction(
        menu,
        {"random", tr("R&andom"), {QKeySequence("Ctrl+5")}, tr("Replace the pattern with random cells")},
        [&workspace, visible] { workspace.current()->randomise(visible()); });
    QAction* clear = addAction(menu, {"clear", tr("C&lear"), {Qt::Key_Delete}, tr("Remove every cell")},
                               [&workspace] { workspace.current()->clear(); });
    QAction* gliders = addAction(menu, {"gliders", tr("&Gliders"), {Qt::Key_G}, tr("Add a few gliders")},
                                 [&workspace, visible] { workspace.current()->addGliders(visible()); });
    confineKeys(&tabs, {clear, gliders});

    menu->addSeparator();
    QAction* draw = addAction(menu, {"draw", tr("&Draw"), {Qt::Key_F2}, tr("Draw cells")},
                              [&tabs] { tabs.setTool(GridView::Tool::Draw); });
    QAction* pan =
        addAction(menu, {"pan", tr("Pa&n"), {Qt::Key_F5}, tr("Pan, as the right button always does")},
                  [&tabs] { tabs.setTool(GridView::Tool::Pan); });
    auto* tools = new QActionGroup(menu);
    for (QAction* tool : {draw, pan})
        tools->addAction(tool)->setCheckable(true);
    draw->setChecked(true);
}

} // namespace lifechain
