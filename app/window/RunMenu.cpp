#include "app/pattern/model/PatternDocument.h"
#include "app/text/NumberText.h"
#include "app/widgets/Icons.h"
#include "app/window/DocumentTabs.h"
#include "app/window/MenuActions.h"
#include "app/window/Menus.h"

#include <QActionGroup>

#include <set>

namespace lifechain {

void Menus::fillMemory(QMenu* menu, Workspace& workspace, Settings& settings)
{
    auto* group = new QActionGroup(menu);
    for (const int mebibytes :
         std::set{256, 512, 1024, 2048, 4096, 8192, 16384, 32768, settings.engineMebibytes()}) {
        QAction* action = group->addAction(mebibytes % 1024 == 0 ? tr("%1 GiB").arg(mebibytes / 1024)
                                                                 : tr("%1 MiB").arg(mebibytes));
        action->setObjectName(QStringLiteral("memory%1").arg(mebibytes));
        action->setCheckable(true);
        action->setChecked(mebibytes == settings.engineMebibytes());
        QObject::connect(action, &QAction::triggered, menu, [&settings, &workspace, mebibytes] {
            settings.setEngineMebibytes(mebibytes);
            workspace.setEngineOptions(settings.engineOptions());
        });
    }
    menu->addActions(group->actions());
}

void Menus::addTravel(QMenu* menu, Workspace& workspace, DocumentTabs& tabs)
{
    QAction* stride = addAction(menu, {"stride", {}, {Qt::Key_Tab}},
                                [&workspace] { workspace.currentPattern()->stride(); });
    stride->setWhatsThis(tr("Step as far as the speed does"));
    QAction* back =
        addAction(menu, {"back", tr("Step &Back"), {Qt::Key_Backspace}, tr("Go back one generation")},
                  [&workspace] { workspace.current()->stepBack(); });
    tabs.confineToGrids({stride, back});
    addAction(menu, {"goTo", tr("Go to Ge&neration…"), {QKeySequence("Ctrl+G")}},
              [&tabs] { tabs.askForGeneration(); });

    QObject::connect(&workspace, &Workspace::currentFrameChanged, back,
                     [&workspace, back] { back->setEnabled(workspace.current()->canStepBack()); });
    QObject::connect(&workspace, &Workspace::currentStateChanged, stride, [&workspace, stride] {
        const Document& document = *workspace.current();
        const int power = document.speeds()[document.speedIndex()].stepPower();
        stride->setText(
            tr("Ste&p by %1").arg(power > 10 ? QStringLiteral("2^%1").arg(power) : numberText(1 << power)));
        stride->setEnabled(workspace.currentPattern() != nullptr);
    });
}

void Menus::fillRun(QMenu* menu, Workspace& workspace, Settings& settings, DocumentTabs& tabs)
{
    QAction* run =
        addAction(menu, {"run", tr("&Start"), {Qt::Key_Return, Qt::Key_Enter}, tr("Start or stop")},
                  [&workspace] { workspace.current()->setRunning(!workspace.current()->isRunning()); });
    QAction* step = addAction(menu, {"step", tr("S&tep"), {Qt::Key_Space}, tr("Advance one generation")},
                              [&workspace] { workspace.current()->step(); });
    addTravel(menu, workspace, tabs);
    QAction* reset = addAction(menu,
                               {"reset",
                                tr("&Reset"),
                                {QKeySequence("Ctrl+R")},
                                tr("Go back to before the run; in a world, discard the draft")},
                               [&workspace] { workspace.current()->reset(); });
    menu->addSeparator();
    const auto changeSpeed = [&workspace](int by) {
        return
            [&workspace, by] { workspace.current()->setSpeedIndex(workspace.current()->speedIndex() + by); };
    };
    QAction* faster =
        addAction(menu, {"faster", tr("&Faster"), {Qt::Key_Plus, Qt::Key_Equal}}, changeSpeed(1));
    QAction* slower = addAction(menu, {"slower", tr("S&lower"), {Qt::Key_Minus}}, changeSpeed(-1));
    menu->addSeparator();
    // The rule box, which the editor opens under, answers this one.
    addAction(menu,
              {"rule", tr("Rule and &Grid…"), {QKeySequence("Ctrl+L")}, tr("Edit the rule and the grid")},
              [] {});
    fillMemory(menu->addMenu(tr("&Memory for Each Pattern")), workspace, settings);
    tabs.confineToGrids({run, step, faster, slower});
    run->setAutoRepeat(false);
    run->setWhatsThis(tr("Start or stop"));

    const QIcon startIcon = lineIcon("start", &Colours::accent);
    const QIcon stopIcon = lineIcon("stop", &Colours::accent);
    QObject::connect(&workspace, &Workspace::currentStateChanged, menu, [=, &workspace] {
        const Document& document = *workspace.current();
        run->setText(document.isRunning() ? tr("&Stop") : tr("&Start"));
        run->setIcon(document.isRunning() ? stopIcon : startIcon);
        run->setEnabled(document.canRun());
        step->setEnabled(document.canStep());
        // A held key must not queue up transactions.
        step->setAutoRepeat(document.stepsAreFree());
        reset->setEnabled(document.canReset());
    });
}

} // namespace lifechain
