#include "app/window/MainToolBar.h"

#include "app/pattern/ui/RuleBox.h"
#include "app/window/DocumentTabs.h"
#include "app/window/ExportButton.h"
#include "app/window/SpeedControl.h"

#include <QAction>
#include <QHBoxLayout>

namespace lifechain {
namespace {

/// Given to a toolbar itself, an action's keys would work in all of it: Enter in the rule box would run.
QToolButton* dressButton(QToolButton* button, QAction* action, Qt::ToolButtonStyle style, QSize iconSize)
{
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "Button");
    button->setToolButtonStyle(style);
    button->setIconSize(iconSize);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

MainToolBar::MainToolBar(const QWidget& menus, AppModel& model, DocumentTabs& tabs)
{
    setObjectName("toolbar");
    setAccessibleName(tr("Toolbar"));
    setMovable(false);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);

    const auto addButtons = [&](std::initializer_list<const char*> names, Qt::ToolButtonStyle style) {
        for (const char* name : names)
            addWidget(dressButton(new QToolButton, menus.findChild<QAction*>(name), style, iconSize()));
    };

    addButtons({"new", "open"}, Qt::ToolButtonIconOnly);
    addWidget(dressButton(new ExportButton(model.workspace, model.exchange),
                          menus.findChild<QAction*>("export"), Qt::ToolButtonIconOnly, iconSize()));
    addSeparator();
    addButtons({"back"}, Qt::ToolButtonIconOnly);
    addButtons({"run"}, Qt::ToolButtonTextBesideIcon);
    addButtons({"step", "reset"}, Qt::ToolButtonIconOnly);
    addSeparator();
    addButtons({"random", "clear", "gliders"}, Qt::ToolButtonTextBesideIcon);
    addSeparator();
    addButtons({"draw", "line", "select", "pan"}, Qt::ToolButtonIconOnly);
    addSeparator();
    addWidget(new SpeedControl(model.workspace));
    auto* rule = new RuleBox(model.workspace, menus.findChild<QAction*>("rule"));
    addWidget(rule);
    connect(rule, &RuleBox::finished, &tabs, [&tabs] { tabs.page().setFocus(); });

    // What only changes the view sits right above it.
    auto* corner = new QWidget;
    auto* layout = new QHBoxLayout(corner);
    layout->setContentsMargins(6, 2, 6, 2);
    layout->setSpacing(2);
    for (const QString name : {"explain", "follow", "autoFit", "fit"}) {
        layout->addWidget(
            dressButton(new QToolButton, menus.findChild<QAction*>(name),
                        name == "explain" ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly, {18, 18}));
    }
    tabs.setCornerWidget(corner);
}

} // namespace lifechain
