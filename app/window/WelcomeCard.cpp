#include "app/window/WelcomeCard.h"

#include "app/widgets/Controls.h"
#include "app/widgets/grid/GridView.h"

#include <QAction>

namespace lifechain {

WelcomeCard::WelcomeCard(GridView& grid, QAction& startDevnet)
{
    setObjectName("welcome");
    setProperty("role", "card");
    const auto start = [this, &startDevnet] {
        hide();
        startDevnet.trigger();
    };
    QPushButton* devnet = controls::link("welcomeDevnet", tr("Start local devnet"), start);
    connect(&startDevnet, &QAction::enabledChanged, devnet, &QWidget::setVisible);
    controls::fillRow(this,
                      {controls::label("welcomeText", "value", tr("Click the grid to draw.")), devnet,
                       controls::iconButton("closeWelcome", "close", tr("Close"), [this] { hide(); })},
                      10, {14, 4, 5, 4});
    connect(&grid.document(), &Document::edited, this, &QWidget::hide);
    connect(&grid.held(), &HeldPaste::changed, this, &QWidget::hide);
}

} // namespace lifechain
