#include "app/window/MainToolBar.h"

#include "app/window/DocumentTabs.h"
#include "app/window/ExportButton.h"
#include "app/window/RuleBox.h"
#include "app/window/SpeedControl.h"

#include <QAction>

namespace lifechain {

MainToolBar::MainToolBar(const QWidget& menus, AppModel& model, DocumentTabs& tabs)
{
    setObjectName("toolbar");
    setAccessibleName(tr("Toolbar"));
    setMovable(false);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);

    const auto addButton = [this](QToolButton* button, Qt::ToolButtonStyle style) {
        button->setObjectName(button->defaultAction()->objectName() + "Button");
        button->setToolButtonStyle(style);
        button->setIconSize(iconSize());
        button->setFocusPolicy(Qt::TabFocus);
        addWidget(button);
    };
    // Given to the toolbar itself, an action's keys would work in all of it: Enter in the rule box would run.
    const auto addButtons = [&](std::initializer_list<const char*> names, Qt::ToolButtonStyle style) {
        for (const char* name : names) {
            auto* button = new QToolButton;
            button->setDefaultAction(menus.findChild<QAction*>(name));
            addButton(button, style);
        }
    };

    addButtons({"new", "open"}, Qt::ToolButtonIconOnly);
    addButton(new ExportButton(menus.findChild<QAction*>("export"), model.workspace, model.exchange),
              Qt::ToolButtonIconOnly);
    addSeparator();
    addButtons({"run", "step", "reset"}, Qt::ToolButtonTextBesideIcon);
    addSeparator();
    addButtons({"random", "clear", "gliders"}, Qt::ToolButtonTextBesideIcon);
    addSeparator();
    addButtons({"draw", "pan", "fit"}, Qt::ToolButtonIconOnly);
    addSeparator();
    addWidget(new SpeedControl(model.workspace));
    auto* rule = new RuleBox(model.workspace, menus.findChild<QAction*>("rule"));
    addWidget(rule);
    connect(rule, &RuleBox::finished, &tabs, [&tabs] { tabs.page().setFocus(); });
}

} // namespace lifechain
