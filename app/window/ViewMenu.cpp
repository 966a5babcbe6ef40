#include "app/text/Language.h"
#include "app/widgets/Look.h"
#include "app/window/DocumentTabs.h"
#include "app/window/MenuActions.h"
#include "app/window/Menus.h"

#include <QActionGroup>
#include <QColorDialog>

namespace lifechain {

void Menus::addZooming(QMenu* menu, Workspace& workspace, DocumentTabs& tabs)
{
    QAction* zoomIn =
        addAction(menu, {"zoomIn", tr("Zoom &In"), {Qt::Key_BracketRight, QKeySequence::ZoomIn}},
                  [&tabs] { tabs.page().grid().zoom(2); });
    QAction* zoomOut =
        addAction(menu, {"zoomOut", tr("Zoom &Out"), {Qt::Key_BracketLeft, QKeySequence::ZoomOut}},
                  [&tabs] { tabs.page().grid().zoom(-2); });
    QAction* fit =
        addAction(menu, {"fit", tr("&Fit Pattern"), {Qt::Key_F}}, [&tabs] { tabs.page().grid().fit(); });
    QAction* fitSelection = addAction(menu, {"fitSelection", tr("Fit &Selection"), {QKeySequence("Shift+F")}},
                                      [&tabs] { tabs.page().grid().fitSelection(); });
    enableWithSelection(workspace, {fitSelection});
    tabs.confineToGrids({zoomIn, zoomOut, fit, fitSelection});

    using Tracking = GridView::Tracking;
    const auto addTracking = [&](const ActionSpec& spec, Tracking tracking) {
        QAction* action = addAction(menu, spec, [&tabs, tracking] {
            GridView& grid = tabs.page().grid();
            grid.setTracking(grid.tracking() == tracking ? Tracking::None : tracking);
        });
        action->setCheckable(true);
        const auto show = [&tabs, action, tracking] {
            action->setChecked(tabs.page().grid().tracking() == tracking);
        };
        QObject::connect(&tabs, &DocumentTabs::gridMoved, action, show);
        QObject::connect(&workspace, &Workspace::currentChanged, action, show);
        tabs.confineToGrids({action});
    };
    addTracking({"autoFit", tr("A&uto-Fit"), {Qt::Key_T}, tr("Keep the whole pattern in view")},
                Tracking::Fit);
    addTracking({"follow", tr("Fo&llow"), {QKeySequence("Shift+T")}, tr("Follow the pattern at this zoom")},
                Tracking::Follow);
}

void Menus::fillTheme(QMenu* menu, GridOptions& options, DocumentTabs& tabs)
{
    std::vector<std::pair<ActionSpec, QString>> themes;
    for (const QString& name : GridTheme::names())
        themes.push_back({{name + "Theme", GridTheme::title(name)}, name});
    addChoices(menu, themes, options, &GridOptions::themeName, &GridOptions::setThemeName);
    menu->addSeparator();

    std::vector<std::pair<ActionSpec, GridTheme::Shape>> shapes;
    for (const QString& name : GridTheme::shapeNames()) {
        const auto shape = static_cast<GridTheme::Shape>(shapes.size());
        shapes.push_back({{name + "Shape", GridTheme::title(shape)}, shape});
    }
    addChoices(
        menu->addMenu(tr("Cell &Shape")), shapes, options,
        [](const GridOptions& chosen) { return chosen.theme().shape; }, &GridOptions::setShape);

    const auto addColour = [&](const ActionSpec& spec, QRgb GridTheme::* colour,
                               void (GridOptions::*set)(const QColor&)) {
        addAction(menu, spec, [&options, &tabs, colour, set, title = withoutMnemonic(spec.text).remove("…")] {
            auto* dialog = new QColorDialog(QColor(options.theme().*colour), tabs.window());
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setWindowTitle(title);
            QObject::connect(dialog, &QColorDialog::colorSelected, &options, set);
            dialog->open();
        });
    };
    addColour({"liveColour", tr("&Cell Colour…")}, &GridTheme::live, &GridOptions::setLiveColour);
    addColour({"groundColour", tr("&Ground Colour…")}, &GridTheme::ground, &GridOptions::setGroundColour);
    QAction* restore =
        addAction(menu, {"restoreTheme", tr("&Restore This Theme")}, [&options] { options.restoreTheme(); });
    menu->addSeparator();
    tabs.confineToGrids({addToggle(
        menu, {"gridLines", tr("Grid &Lines"), {Qt::Key_L}}, options,
        [](const GridOptions& chosen) { return chosen.theme().showsLines; }, &GridOptions::setShowsLines)});
    QAction* twinkle = addToggle(menu, {"twinkle", tr("&Twinkle")}, options, &GridOptions::twinkles,
                                 &GridOptions::setTwinkles);
    const auto enable = [&options, restore, twinkle] {
        restore->setEnabled(options.isThemeChanged());
        twinkle->setEnabled(options.theme().colouring == GridTheme::Colouring::Twinkle);
    };
    enable();
    QObject::connect(&options, &GridOptions::changed, menu, enable);
}

void Menus::fillAppearance(QMenu* menu, Settings& settings)
{
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const char* name, const QString& text, Settings::Appearance appearance) {
        QAction* action = addAction(menu, {name, text}, [&settings, appearance] {
            settings.setAppearance(appearance);
            applyLook(appearance);
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(settings.appearance() == appearance);
    };
    offer("systemLook", tr("As the &System"), Settings::Appearance::System);
    offer("lightLook", tr("&Light"), Settings::Appearance::Light);
    offer("darkLook", tr("&Dark"), Settings::Appearance::Dark);
}

void Menus::fillLanguage(QMenu* menu, Settings& settings, Workspace& workspace)
{
    auto* group = new QActionGroup(menu);
    const QString stored = settings.value(languageSetting).toString();
    const auto offer = [&](const QString& tag, const QString& text) {
        QAction* action = addAction(menu, {tag + "Language", text}, [&settings, &workspace, tag] {
            settings.store(languageSetting, tag);
            // Whoever chooses another language may not read this one.
            const char* notice = QT_TR_NOOP("The language changes when Lifechain is next started.");
            QStringList texts{tr(notice),
                              translatedInto(bestLanguage(QStringList{tag} + QLocale::system().uiLanguages()),
                                             "Menus", notice)};
            texts.removeDuplicates();
            workspace.tell(Notice::info(texts.join('\n')));
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(tag == (languages().contains(stored) ? stored : "system"));
    };
    offer("system", tr("As the &System"));
    for (const QString& tag : languages())
        offer(tag, tag == "en" ? languageName(tag) : tr("%1 (model-translated)").arg(languageName(tag)));
}

void Menus::fillView(QMenu* menu, AppModel& model, DocumentTabs& tabs, const QList<QAction*>& panels)
{
    GridOptions& options = model.gridOptions;
    addZooming(menu, model.workspace, tabs);
    menu->addSeparator();
    tabs.confineToGrids({addToggle(
        menu, {"explain", tr("&Explain"), {Qt::Key_E}, tr("Point at a cell to see why it lives or dies")},
        options, &GridOptions::isExplaining, &GridOptions::setExplaining)});
    fillTheme(menu->addMenu(tr("&Theme")), options, tabs);
    fillAppearance(menu->addMenu(tr("&Appearance")), model.settings);
    fillLanguage(menu->addMenu(tr("Lan&guage")), model.settings, model.workspace);
    menu->addSeparator();
    addToggle(menu, {"timelineShown", tr("Ti&meline"), {Qt::Key_F8}}, options, &GridOptions::showsTimeline,
              &GridOptions::setShowsTimeline);
    menu->addActions(panels);
    addAction(menu, {"fullScreen", tr("Full S&creen"), {Qt::Key_F11}}, [&tabs] {
        tabs.window()->setWindowState(tabs.window()->windowState() ^ Qt::WindowFullScreen);
    });
}

} // namespace lifechain
