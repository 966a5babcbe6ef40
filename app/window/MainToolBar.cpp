#include "app/window/MainToolBar.h"

#include "app/pattern/ui/RuleBox.h"
#include "app/widgets/Icons.h"
#include "app/window/DocumentTabs.h"
#include "app/window/ExportButton.h"
#include "app/window/MenuActions.h"
#include "app/window/SpeedControl.h"

#include <QAction>
#include <QHBoxLayout>
#include <QResizeEvent>

namespace lifechain {
namespace {

/// The toolbar holds buttons and not actions, whose shortcuts would steal Enter from the rule box.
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

MainToolBar::MainToolBar(const Actions& actions, AppModel& model, DocumentTabs& tabs, QAction* walletShown)
{
    setObjectName("toolbar");
    setAccessibleName(tr("Toolbar"));
    setMovable(false);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);
    m_refit.setSingleShot(true);
    connect(&m_refit, &QTimer::timeout, this, &MainToolBar::fitWords);

    const auto addButtons = [&](std::initializer_list<QAction*> offered, Qt::ToolButtonStyle style) {
        for (QAction* action : offered)
            addWidget(dressButton(new QToolButton, action, style, iconSize()));
    };

    addButtons({actions.newPattern, actions.open, actions.save}, Qt::ToolButtonIconOnly);
    addWidget(dressButton(new ExportButton(model.workspace, model.exchange), actions.exportPattern,
                          Qt::ToolButtonIconOnly, iconSize()));
    addSeparator();
    addButtons({actions.back}, Qt::ToolButtonIconOnly);
    addButtons({actions.run}, Qt::ToolButtonTextBesideIcon);
    addButtons({actions.step, actions.reset}, Qt::ToolButtonIconOnly);
    addSeparator();
    for (QAction* action : {actions.random, actions.clear, actions.gliders})
        addWidget(m_worded.emplace_back(
            dressButton(new QToolButton, action, Qt::ToolButtonTextBesideIcon, iconSize())));
    addSeparator();
    addButtons({actions.draw, actions.line, actions.select, actions.pan}, Qt::ToolButtonIconOnly);
    addSeparator();
    addWidget(new SpeedControl(model.workspace));
    auto* rule = new RuleBox(model.workspace, actions.rule);
    addWidget(rule);
    connect(rule, &RuleBox::finished, &tabs, [&tabs] { tabs.page().setFocus(); });

    // The buttons for looking at the grid and marking it up sit directly above it.
    auto* corner = new QWidget;
    auto* layout = new QHBoxLayout(corner);
    layout->setContentsMargins(6, 2, 6, 2);
    layout->setSpacing(2);
    for (QAction* action : {actions.ruler, actions.label, actions.arrow})
        layout->addWidget(
            m_spare.emplace_back(dressButton(new QToolButton, action, Qt::ToolButtonIconOnly, {18, 18})));
    tabs.installEventFilter(this);
    m_explain = dressButton(new QToolButton, actions.explain, Qt::ToolButtonTextBesideIcon, {18, 18});
    layout->addWidget(m_explain);
    for (QAction* action : {actions.follow, actions.autoFit, actions.fit})
        layout->addWidget(dressButton(new QToolButton, action, Qt::ToolButtonIconOnly, {18, 18}));
    walletShown->setIcon(lineIcon("wallet"));
    walletShown->setIconVisibleInMenu(false);
    walletShown->setIconText(withoutMnemonic(walletShown->text()));
    layout->addWidget(dressButton(new QToolButton, walletShown, Qt::ToolButtonIconOnly, {18, 18}));
    tabs.setCornerWidget(corner);
}

bool MainToolBar::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange)
        m_refit.start();
    return QToolBar::event(event);
}

bool MainToolBar::eventFilter(QObject* watched, QEvent* event)
{
    constexpr int roomyTabs = 800;
    if (event->type() == QEvent::Resize) {
        const bool isRoomy = static_cast<QResizeEvent*>(event)->size().width() >= roomyTabs;
        for (QToolButton* button : std::as_const(m_spare))
            button->setVisible(isRoomy);
        m_explain->setToolButtonStyle(isRoomy ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
    return QToolBar::eventFilter(watched, event);
}

void MainToolBar::fitWords()
{
    for (const Qt::ToolButtonStyle style : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonIconOnly}) {
        for (QToolButton* button : std::as_const(m_worded))
            button->setToolButtonStyle(style);
        layout()->activate();
        // A toolbar hides what it has no room for, from the end.
        if (!widgetForAction(actions().last())->isHidden())
            return;
    }
}

} // namespace lifechain
