#include "app/library/model/Scattering.h"
#include "app/pattern/model/PatternDocument.h"
#include "app/pattern/ui/EditSheets.h"
#include "app/window/DocumentTabs.h"
#include "app/window/FileActions.h"
#include "app/window/MenuActions.h"
#include "app/window/Menus.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>
#include <QRandomGenerator>
#include <QUndoGroup>

namespace lifechain {

void Menus::addHistory(QMenu* menu, Workspace& workspace)
{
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
}

void Menus::addClipboard(QMenu* menu, AppModel& model, DocumentTabs& tabs, FileActions& files)
{
    const auto copy = [&model](bool cuts) {
        const QPointer document(model.workspace.current());
        const auto area = document->selection();
        // A run would change the cells between the copy and their removal.
        if (cuts && document->stepsAreFree())
            document->setRunning(false);
        model.exchange.exportSelection(*document, [=](const QByteArray& text, const Pattern& copied) {
            QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
            // Only now, so that cells which could not be copied are not lost.
            if (document && cuts)
                Editing::cut(*document, *area, copied);
            else if (document)
                document->tell(
                    Notice::info(area ? tr("Copied the selection as RLE.") : tr("Copied as RLE.")));
        });
    };
    QAction* cut = addAction(menu, {"cut", tr("Cu&t"), {QKeySequence("Ctrl+X")}}, [copy] { copy(true); });
    enableWithSelection(model.workspace, {cut});
    addAction(menu, {"copy", tr("&Copy as RLE"), {QKeySequence::Copy}}, [copy] { copy(false); });
    addAction(menu, {"paste", tr("&Paste"), {QKeySequence::Paste}}, [&files] {
        files.open(QGuiApplication::clipboard()->mimeData(), PatternExchange::Destination::Floating);
    });

    GridOptions& options = model.gridOptions;
    QMenu* modes = menu->addMenu(tr("Paste &Mode"));
    addChoices<PasteMode>(modes,
                          {{{"pasteOr", tr("&Or")}, PasteMode::Or},
                           {{"pasteXor", tr("&Xor")}, PasteMode::Xor},
                           {{"pasteCopy", tr("&Copy")}, PasteMode::Copy}},
                          options, &GridOptions::pasteMode, &GridOptions::setPasteMode);
    modes->addSeparator();
    tabs.confineToGrids({addAction(
        modes, {"nextPasteMode", tr("&Next Paste Mode"), {Qt::Key_M, QKeySequence("Shift+M")}}, [&options] {
            options.setPasteMode(static_cast<PasteMode>((static_cast<int>(options.pasteMode()) + 1) % 3));
        })});
}

void Menus::addSelecting(QMenu* menu, Workspace& workspace, DocumentTabs& tabs)
{
    QAction* all = addAction(menu, {"selectAll", tr("Select &All"), {QKeySequence::SelectAll, Qt::Key_A}},
                             [&workspace] { Editing::selectAll(*workspace.current()); });
    QAction* none = addAction(menu, {"selectNone", tr("Select &None"), {QKeySequence("Ctrl+K")}},
                              [&workspace] { workspace.current()->select(std::nullopt); });
    QAction* shrink = addAction(menu, {"shrinkSelection", tr("Shrin&k Selection"), {Qt::Key_S}},
                                [&workspace] { Editing::shrinkSelection(*workspace.current()); });
    enableWithSelection(workspace, {none, shrink});
    tabs.confineToGrids({all, none, shrink});

    QMenu* turns = menu->addMenu(tr("&Flip and Turn"));
    const auto addTurn = [&](const ActionSpec& spec, Turn turn) {
        tabs.confineToGrids({addAction(turns, spec, [&tabs, turn] { tabs.page().grid().turn(turn); })});
    };
    addTurn({"flipX", tr("Flip &Left and Right"), {Qt::Key_X}}, Turn::FlipX);
    addTurn({"flipY", tr("Flip &Top and Bottom"), {Qt::Key_Y}}, Turn::FlipY);
    addTurn({"turnLeft", tr("Turn &Anticlockwise"), {Qt::Key_Less}}, Turn::Anticlockwise);
    addTurn({"turnRight", tr("Turn &Clockwise"), {Qt::Key_Greater}}, Turn::Clockwise);
}

void Menus::addFilling(QMenu* menu, AppModel& model, DocumentTabs& tabs)
{
    Workspace& workspace = model.workspace;
    const auto visible = [&tabs] { return tabs.page().grid().viewport().visibleCells(); };
    addAction(menu,
              {"random",
               tr("Ran&dom"),
               {QKeySequence("Ctrl+5")},
               tr("Fill the selection with random cells, or replace the pattern with them")},
              [&model, visible] {
                  EditSheets::fillRandomly(*model.workspace.current(), visible(), model.gridOptions.density(),
                                           QRandomGenerator::global()->generate64());
              });
    addAction(menu, {"randomFill", tr("Random F&ill…"), {QKeySequence("Ctrl+6")}}, [&model, &tabs, visible] {
        EditSheets::askForFill(&tabs, *model.workspace.current(), model.gridOptions, visible());
    });
    QAction* gliders = addAction(menu, {"gliders", tr("&Gliders"), {Qt::Key_G}, tr("Add a few gliders")},
                                 [&workspace, visible] { workspace.current()->addGliders(visible()); });
    QAction* shapes =
        addAction(menu, {"shapes", tr("Random S&hapes"), {QKeySequence("Shift+G")}},
                  [&workspace, visible] { Scattering::addRandomShapes(*workspace.current(), visible()); });
    QAction* clear = addAction(
        menu, {"clear", tr("C&lear"), {Qt::Key_Delete}, tr("Remove the selected cells, or every cell")},
        [&workspace] {
            if (workspace.current()->selection())
                Editing::clearInside(*workspace.current());
            else
                workspace.current()->clear();
        });
    QAction* outside = addAction(menu, {"clearOutside", tr("Clear &Outside"), {QKeySequence("Shift+Del")}},
                                 [&workspace] { Editing::clearOutside(*workspace.current()); });
    enableWithSelection(workspace, {outside});
    tabs.confineToGrids({clear, gliders, shapes, outside});
}

void Menus::enableWithSelection(Workspace& workspace, const QList<QAction*>& actions)
{
    QObject::connect(&workspace, &Workspace::currentStateChanged, actions.front(), [&workspace, actions] {
        for (QAction* action : actions)
            action->setEnabled(workspace.current()->selection().has_value());
    });
}

void Menus::fillEdit(QMenu* menu, AppModel& model, DocumentTabs& tabs, FileActions& files)
{
    Workspace& workspace = model.workspace;
    addHistory(menu, workspace);
    menu->addSeparator();
    addClipboard(menu, model, tabs, files);
    menu->addSeparator();
    addSelecting(menu, workspace, tabs);
    menu->addSeparator();
    addFilling(menu, model, tabs);
    menu->addSeparator();

    using Tool = GridOptions::Tool;
    addChoices<Tool>(
        menu->addMenu(tr("Tool&s")),
        {{{"draw", tr("&Draw"), {Qt::Key_F2}, tr("Draw cells")}, Tool::Draw},
         {{"line", tr("&Line"), {Qt::Key_F3}, tr("Draw a line; Shift keeps it straight")}, Tool::Line},
         {{"select", tr("&Select"), {Qt::Key_F4}, tr("Select, and drag the selection to move it")},
          Tool::Select},
         {{"pan", tr("&Pan"), {Qt::Key_F5}, tr("Pan, as the right button always does")}, Tool::Pan}},
        model.gridOptions, &GridOptions::tool, &GridOptions::setTool);
    QAction* details =
        addAction(menu, {"details", tr("Pattern D&etails…"), {QKeySequence("Ctrl+I")}},
                  [&workspace, &tabs] { EditSheets::askForDetails(&tabs, *workspace.currentPattern()); });
    QObject::connect(&workspace, &Workspace::currentChanged, details,
                     [&workspace, details] { details->setEnabled(workspace.currentPattern() != nullptr); });
}

} // namespace lifechain
