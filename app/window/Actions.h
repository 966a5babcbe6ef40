#pragma once

#include "app/workspace/Workspace.h"

#include <QAction>

namespace lifechain {

/// The table of the window's actions. Each names what it needs of the document in front, and is disabled
/// without that. The menus' files place the actions and connect their handlers.
class Actions
{
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    /// `Editing`, `EditingSelection` and `Timeline` also need a document that no script has locked.
    enum class Need { Nothing, Grid, Editing, Selection, EditingSelection, Playback, Timeline, ManyStates };
    struct Spec {
        /// The object name. An icon of the same name is used if there is one.
        QString name;
        QString text;
        QList<QKeySequence> keys;
        /// The tool tip, if it is to say more than the text.
        QString help;
    };

    /// The window owns the actions.
    Actions(QObject& window, Workspace& workspace);

    /// Public so that menus can make actions from a list, such as one for each theme.
    QAction* make(const Spec& spec, Need need = Need::Nothing);
    /// Their keys work only while a grid has the focus, so that Space, Enter and Tab still press buttons, end
    /// lines and move on elsewhere.
    const QList<QAction*>& gridActions() const { return m_gridActions; }

private:
    QAction* onGrid(const Spec& spec, Need need = Need::Nothing);
    bool isMet(Need need) const;

    QObject& m_window;
    Workspace& m_workspace;
    QList<QAction*> m_gridActions;

public:
    // File
    QAction* const newPattern = make({"new", tr("&New"), {QKeySequence::New}, tr("New pattern")});
    QAction* const open = make({"open", tr("&Open…"), {QKeySequence::Open}, tr("Open a pattern file")});
    QAction* const openClipboard =
        make({"openClipboard", tr("Open Clip&board"), {QKeySequence("Ctrl+Shift+O")}});
    QAction* const save = make({"save", tr("&Save"), {QKeySequence::Save}});
    QAction* const saveGeneration = make({"saveGeneration", tr("Save This &Generation Instead")}, Need::Grid);
    QAction* const saveAs = make({"saveAs", tr("Sa&ve As…"), {QKeySequence("Ctrl+Shift+S")}});
    QAction* const exportPattern =
        make({"export",
              tr("&Export a Copy…"),
              {QKeySequence("Ctrl+E")},
              tr("Export a copy to a file, or drag this button into another program")});
    QAction* const includeRuleFile = make({"includeRuleFile", tr("Export &with the Rule File")});
    QAction* const installRule = make({"installRule", tr("&Install the Rule")}, Need::Grid);
    QAction* const closeTab = make({"closeTab", tr("&Close Tab"), {QKeySequence("Ctrl+W")}});
    QAction* const quit = make({"quit", tr("&Quit"), {QKeySequence("Ctrl+Q")}});
    QAction* const exportPicture = make({"exportPicture", tr("Export &Picture…")}, Need::Grid);
    QAction* const exportAnimation = make({"exportAnimation", tr("Export &Animation…")}, Need::Grid);
    QAction* const exportPopulation = make({"exportPopulation", tr("Export Popu&lation…")}, Need::Grid);
    QAction* const exportWebPage = make({"exportWebPage", tr("Export Web Page to S&hare…")});
    QAction* const print = make({"print", tr("Prin&t…"), {QKeySequence::Print}}, Need::Grid);
    QAction* const exportPdf = make({"exportPdf", tr("Export PD&F…")}, Need::Grid);
    QAction* const copyPicture = make({"copyPicture", tr("Cop&y Picture")}, Need::Grid);

    // Edit
    QAction* const cut = make({"cut", tr("Cu&t"), {QKeySequence("Ctrl+X")}}, Need::EditingSelection);
    QAction* const copy = make({"copy", tr("&Copy"), {QKeySequence::Copy}}, Need::Grid);
    QAction* const copyPost =
        make({"copyPost", tr("C&opy for a Forum"), {QKeySequence("Ctrl+Shift+C")}}, Need::Grid);
    QAction* const paste = make({"paste", tr("&Paste"), {QKeySequence::Paste}});
    QAction* const pasteOr = make({"pasteOr", tr("Paste with &Or")});
    QAction* const pasteXor = make({"pasteXor", tr("Paste with &Xor")});
    QAction* const pasteCopy = make({"pasteCopy", tr("Paste with &Copy")});
    QAction* const pasteAnd = make({"pasteAnd", tr("Paste with &And")});
    QAction* const nextPasteMode =
        onGrid({"nextPasteMode", tr("&Next Paste Mode"), {Qt::Key_M, QKeySequence("Shift+M")}});
    QAction* const selectAll =
        onGrid({"selectAll", tr("Select &All"), {QKeySequence::SelectAll, Qt::Key_A}}, Need::Editing);
    QAction* const selectNone =
        onGrid({"selectNone", tr("Select &None"), {QKeySequence("Ctrl+K")}}, Need::EditingSelection);
    QAction* const shrinkSelection =
        onGrid({"shrinkSelection", tr("Shrin&k Selection"), {Qt::Key_S}}, Need::EditingSelection);
    QAction* const flipX = onGrid({"flipX", tr("Flip &Left and Right"), {Qt::Key_X}}, Need::Editing);
    QAction* const flipY = onGrid({"flipY", tr("Flip &Top and Bottom"), {Qt::Key_Y}}, Need::Editing);
    QAction* const turnLeft = onGrid({"turnLeft", tr("Turn &Anticlockwise"), {Qt::Key_Less}}, Need::Editing);
    QAction* const turnRight = onGrid({"turnRight", tr("Turn &Clockwise"), {Qt::Key_Greater}}, Need::Editing);
    QAction* const random =
        make({"random",
              tr("Ran&dom"),
              {QKeySequence("Ctrl+5")},
              tr("Fill the selection with random cells, or replace the pattern with them")},
             Need::Editing);
    QAction* const randomFill =
        make({"randomFill", tr("F&ill at a Density…"), {QKeySequence("Ctrl+6")}}, Need::Editing);
    QAction* const gliders =
        make({"gliders", tr("&Gliders"), {QKeySequence("Ctrl+7")}, tr("Add a few gliders")}, Need::Editing);
    QAction* const shapes = make({"shapes", tr("Scatter S&hapes"), {QKeySequence("Ctrl+8")}}, Need::Editing);
    QAction* const clear =
        onGrid({"clear", tr("C&lear"), {Qt::Key_Delete}, tr("Remove the selected cells, or every cell")},
               Need::Editing);
    QAction* const clearOutside =
        onGrid({"clearOutside", tr("Clear &Outside"), {QKeySequence("Shift+Del")}}, Need::EditingSelection);
    QAction* const draw = make({"draw", tr("&Draw"), {Qt::Key_F2}, tr("Draw cells")}, Need::Grid);
    QAction* const line =
        make({"line", tr("&Line"), {Qt::Key_F3}, tr("Draw a line; Shift keeps it straight")}, Need::Grid);
    QAction* const select = make(
        {"select", tr("&Select"), {Qt::Key_F4}, tr("Select, and drag the selection to move it")}, Need::Grid);
    QAction* const pan =
        make({"pan", tr("&Pan"), {Qt::Key_F5}, tr("Pan, as the right button always does")}, Need::Grid);
    QAction* const pick =
        onGrid({"pick", tr("Pic&k a State"), {Qt::Key_P}, tr("Click a cell to draw in its state")},
               Need::ManyStates);
    QAction* const nextState =
        onGrid({"nextState", tr("Draw the &Next State"), {Qt::Key_Period}}, Need::ManyStates);
    QAction* const previousState =
        onGrid({"previousState", tr("Draw the &Previous State"), {Qt::Key_Comma}}, Need::ManyStates);
    QAction* const historyOn = onGrid({"historyOn", tr("&History On"), {Qt::Key_H}}, Need::Timeline);
    QAction* const historyOff =
        onGrid({"historyOff", tr("History O&ff"), {QKeySequence("Shift+H")}}, Need::ManyStates);
    QAction* const details =
        make({"details", tr("Pattern &Details…"), {QKeySequence("Ctrl+I")}}, Need::Timeline);
    QAction* const preferences = make({"preferences", tr("Pr&eferences…"), {QKeySequence("Ctrl+,")}});

    // Build
    QAction* const advancePart = onGrid(
        {"advancePart", tr("&Advance the Selection or Paste"), {QKeySequence("Ctrl+Space")}}, Need::Editing);
    QAction* const rewindPart =
        onGrid({"rewindPart", tr("&Rewind the Selection or Paste"), {QKeySequence("Ctrl+Backspace")}},
               Need::Editing);
    QAction* const advanceRest =
        onGrid({"advanceRest", tr("Advance &Everything Else"), {QKeySequence("Shift+Space")}},
               Need::EditingSelection);
    QAction* const rewindRest =
        onGrid({"rewindRest", tr("Re&wind Everything Else"), {QKeySequence("Shift+Backspace")}},
               Need::EditingSelection);
    QAction* const outcomeOff = make({"outcomeOff", tr("&No Ghost")});
    QAction* const outcomeSettled = make({"outcomeSettled", tr("Ghost When It &Settles")});
    QAction* const outcomeLater = make({"outcomeLater", tr("Ghost Some Generations &Later…")});
    QAction* const insertText = make({"insertText", tr("&Text as Cells…")}, Need::Editing);
    QAction* const insertPicture = make({"insertPicture", tr("&Picture as Cells…")}, Need::Editing);
    QAction* const ruler =
        onGrid({"ruler", tr("R&uler"), {Qt::Key_R}, tr("Drag to measure offsets and lanes")}, Need::Grid);
    QAction* const label = onGrid(
        {"label", tr("La&bel"), {QKeySequence("Shift+L")}, tr("Click to place a label, or to change one")},
        Need::Timeline);
    QAction* const arrow = onGrid(
        {"arrow", tr("Arr&ow"), {QKeySequence("Shift+A")}, tr("Drag to place an arrow")}, Need::Timeline);

    // View
    QAction* const zoomIn =
        onGrid({"zoomIn", tr("Zoom &In"), {Qt::Key_BracketRight, QKeySequence::ZoomIn}}, Need::Grid);
    QAction* const zoomOut =
        onGrid({"zoomOut", tr("Zoom &Out"), {Qt::Key_BracketLeft, QKeySequence::ZoomOut}}, Need::Grid);
    QAction* const fit = onGrid({"fit", tr("&Fit Pattern"), {Qt::Key_F}}, Need::Grid);
    QAction* const fitSelection =
        onGrid({"fitSelection", tr("Fit &Selection"), {QKeySequence("Shift+F")}}, Need::Selection);
    QAction* const autoFit =
        onGrid({"autoFit", tr("A&uto-Fit"), {Qt::Key_T}, tr("Keep the whole pattern in view")}, Need::Grid);
    QAction* const follow =
        onGrid({"follow", tr("Fo&llow"), {QKeySequence("Shift+T")}, tr("Follow the pattern at this zoom")},
               Need::Grid);
    QAction* const goToPlace =
        make({"goToPlace", tr("&Go to x, y…"), {QKeySequence("Ctrl+Shift+G")}}, Need::Grid);
    QAction* const addBookmark =
        make({"addBookmark", tr("&Add a Bookmark…"), {QKeySequence("Ctrl+B")}}, Need::Grid);
    QAction* const nextBookmark = onGrid({"nextBookmark", tr("&Next Bookmark"), {Qt::Key_B}}, Need::Grid);
    QAction* const overview = onGrid({"overview", tr("O&verview"), {Qt::Key_O}}, Need::Grid);
    QAction* const liveColour = make({"liveColour", tr("&Cell Colour…")});
    QAction* const groundColour = make({"groundColour", tr("&Ground Colour…")});
    QAction* const restoreTheme = make({"restoreTheme", tr("&Restore This Theme")});
    QAction* const gridLines = onGrid({"gridLines", tr("Grid &Lines"), {Qt::Key_L}});
    QAction* const stateIcons = make({"stateIcons", tr("State &Icons")});
    QAction* const statePopulations = make({"statePopulations", tr("Population b&y State")});
    QAction* const twinkle = make({"twinkle", tr("&Twinkle")});
    QAction* const explain =
        onGrid({"explain", tr("&Explain"), {Qt::Key_E}, tr("Point at a cell to see why it lives or dies")},
               Need::Grid);
    QAction* const timelineShown = make({"timelineShown", tr("Ti&meline"), {Qt::Key_F8}}, Need::Grid);
    QAction* const fullScreen = make({"fullScreen", tr("Full S&creen"), {Qt::Key_F11}});
    QAction* const palette = make({"palette", tr("Fin&d a Command…"), {QKeySequence("Ctrl+Shift+P")}});

    // Tabs
    QAction* const duplicateTab =
        make({"duplicateTab", tr("&Duplicate Tab"), {QKeySequence("Ctrl+Shift+N")}}, Need::Grid);
    QAction* const closeOtherTabs = make({"closeOtherTabs", tr("&Close Other Tabs")});
    QAction* const sideBySide = make({"sideBySide", tr("Show the Last Tab &Beside This")});
    QAction* const overlay = make({"overlay", tr("Lay the Last Tab &over This")});
    QAction* const lockTabs = make({"lockTabs", tr("&Lock Their Views and Runs")});
    QAction* const endComparison = make({"endComparison", tr("Show One Tab &Again")});

    // Run
    QAction* const stride = onGrid({"stride", {}, {Qt::Key_Tab}}, Need::Timeline);
    QAction* const back = onGrid({"back", tr("Step &Back"), {Qt::Key_Backspace}, tr("Go back one step")});
    QAction* const goTo = make({"goTo", tr("Go to Ge&neration…"), {QKeySequence("Ctrl+G")}}, Need::Editing);
    QAction* const run = onGrid({"run", tr("&Start"), {Qt::Key_Return, Qt::Key_Enter}, tr("Start or stop")});
    QAction* const step = onGrid({"step", tr("S&tep"), {Qt::Key_Space}, tr("Advance one step")});
    QAction* const setStep =
        make({"setStep", tr("Set the Step Si&ze…"), {QKeySequence("Ctrl+T")}}, Need::Timeline);
    QAction* const nextGeneration =
        onGrid({"nextGeneration", tr("On&e Generation On"), {Qt::Key_N}}, Need::Timeline);
    QAction* const lastGeneration =
        onGrid({"lastGeneration", tr("One Generation Ba&ck"), {QKeySequence("Shift+N")}}, Need::Timeline);
    QAction* const setGeneration = make({"setGeneration", tr("Renu&mber This Generation…")}, Need::Timeline);
    QAction* const reset = make({"reset",
                                 tr("&Reset"),
                                 {QKeySequence("Ctrl+R")},
                                 tr("Go back to before the run; in a world, discard the draft")});
    QAction* const faster = onGrid({"faster", tr("&Faster"), {Qt::Key_Plus, Qt::Key_Equal}}, Need::Playback);
    QAction* const slower = onGrid({"slower", tr("S&lower"), {Qt::Key_Minus}}, Need::Playback);
    QAction* const rule =
        make({"rule", tr("Rule and &Grid…"), {QKeySequence("Ctrl+L")}, tr("Edit the rule and the grid")});

    // Analyse
    QAction* const identify = make({"identifyAction", tr("&Identify"), {QKeySequence("Ctrl+D")}}, Need::Grid);
    QAction* const census =
        make({"censusAction", tr("Take a &Census"), {QKeySequence("Ctrl+U")}}, Need::Grid);
    QAction* const stopWhenSettled = make({"stopWhenSettledAction", tr("S&top a Run When It Has Settled")});
    QAction* const soups = make({"soupsAction", tr("Search &Soups…")});
    QAction* const learnRule = make({"learnRuleAction", tr("&Learn a Rule from Frames…")});
    QAction* const addFrame =
        make({"addFrameAction", tr("Add This &Frame"), {QKeySequence("Ctrl+Shift+F")}}, Need::Grid);
    QAction* const predecessor = make({"predecessorAction", tr("Find a &Predecessor…")});
    QAction* const searchRules = make({"searchRulesAction", tr("Search R&ule Space…")});
    QAction* const randomRule = make({"randomRule", tr("Try a &Random Rule")}, Need::Timeline);
    QAction* const neighbouringRule =
        make({"neighbouringRule", tr("Try a &Neighbouring Rule")}, Need::Timeline);

    // Scripts
    QAction* const runScript = make({"runScript", tr("&Run Script…")});
    QAction* const runClipboard = make({"runClipboard", tr("Run &Clipboard")});
    QAction* const runLastScript =
        make({"runLastScript", tr("Run &Last Script"), {QKeySequence("Ctrl+Shift+Return")}});
    QAction* const stopScript = make({"stopScript", tr("&Stop Script")});
    QAction* const openScriptsFolder = make({"openScriptsFolder", tr("Open &My Scripts Folder")});
    QAction* const bindScript = make({"bindScript", tr("&Bind a Script to a Key…")});

    // Chain
    QAction* const openLink = make({"openLinkAction", tr("Open a &Link…")});
    QAction* const copyLink = make({"copyLinkAction", tr("Copy Lin&k"), {QKeySequence("Ctrl+Shift+L")}});
    QAction* const devnet = make({"devnetAction", tr("Start Local &Devnet")});
    QAction* const connect = make({"connectAction", tr("&Connect to a Node…")});
    QAction* const disconnect = make({"disconnectAction", tr("Disco&nnect")});
    QAction* const import = make({"importAction", tr("&Import a Key or Phrase…")});
    QAction* const deploy = make({"deployAction", tr("Deploy a New &World")});
    QAction* const openWorld = make({"openWorldAction", tr("&Open a World…")});
    QAction* const gallery = make({"galleryAction", tr("&Gallery")});
    QAction* const put = make({"putAction", tr("&Put This Pattern in the World")});
    QAction* const send = make({"sendAction", tr("&Send Edits"), {QKeySequence("Ctrl+Return")}});
    QAction* const arena = make({"arenaAction", tr("A&rena"), {QKeySequence("Ctrl+Shift+R")}});
    QAction* const alwaysAsk = make({"alwaysAskAction", tr("Confirm Each &Transaction")});

    // Help
    QAction* const course = make({"course", tr("&Learn Life: a Short Course")});
    QAction* const glossary = make({"glossary", tr("&Glossary")});
    QAction* const faq = make({"faq", tr("Common &Questions")});
    QAction* const keys = make({"keys", tr("&Keys and Pointer"), {Qt::Key_F1}});
    QAction* const about = make({"about", tr("&About Lifechain")});
};

} // namespace lifechain
