#include "app/pattern/model/PatternDocument.h"
#include "app/text/NumberText.h"
#include "app/widgets/Icons.h"
#include "app/window/DocumentTabs.h"
#include "app/window/MenuActions.h"
#include "app/window/Menus.h"

#include <QActionGroup>

#include <set>

namespace lifechain {
namespace {

void fillMemory(QMenu* menu, Workspace& workspace, Settings& settings)
{
    auto* group = new QActionGroup(menu);
    for (const int mebibytes :
         std::set{256, 512, 1024, 2048, 4096, 8192, 16384, 32768, settings.engineMebibytes()}) {
        QAction* action = group->addAction(mebibytes % 1024 == 0 ? Menus::tr("%1 GiB").arg(mebibytes / 1024)
                                                                 : Menus::tr("%1 MiB").arg(mebibytes));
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

void addTravel(QMenu* menu, Actions& actions, Workspace& workspace, DocumentTabs& tabs)
{
    addAction(menu, actions.stride, [&workspace] { workspace.current()->timeline()->stride(); });
    actions.stride->setWhatsThis(Menus::tr("Step as far as the speed does"));
    addAction(menu, actions.back, [&workspace] { workspace.current()->playback()->stepBack(); });
    addAction(menu, actions.goTo, [&tabs] { tabs.askForGeneration(); });
}

} // namespace

void fillRunMenu(QMenu* menu, Actions& actions, Workspace& workspace, Settings& settings, DocumentTabs& tabs)
{
    addAction(menu, actions.run, [&workspace] {
        workspace.current()->playback()->setRunning(!workspace.current()->playback()->isRunning());
    });
    addAction(menu, actions.step, [&workspace] { workspace.current()->playback()->step(); });
    addTravel(menu, actions, workspace, tabs);
    addAction(menu, actions.reset, [&workspace] { workspace.current()->playback()->reset(); });
    menu->addSeparator();
    const auto changeSpeed = [&workspace](int by) {
        return [&workspace, by] {
            workspace.current()->playback()->setSpeedIndex(workspace.current()->playback()->speedIndex() +
                                                           by);
        };
    };
    addAction(menu, actions.faster, changeSpeed(1));
    addAction(menu, actions.slower, changeSpeed(-1));
    menu->addSeparator();
    // RuleBox handles this action, because the editor opens under it.
    addAction(menu, actions.rule, [] {});
    fillMemory(menu->addMenu(Menus::tr("&Memory for Each Pattern")), workspace, settings);
    actions.run->setAutoRepeat(false);
    actions.run->setWhatsThis(Menus::tr("Start or stop"));

    const QIcon startIcon = lineIcon("start", &Colours::accent);
    const QIcon stopIcon = lineIcon("stop", &Colours::accent);
    const auto enableBack = [&actions, &workspace] {
        const Playback* playback = workspace.current()->playback();
        actions.back->setEnabled(playback && playback->canStepBack());
    };
    QObject::connect(&workspace, &Workspace::currentFrameChanged, menu, enableBack);
    QObject::connect(&workspace, &Workspace::currentStateChanged, menu, [=, &actions, &workspace] {
        const Playback* playback = workspace.current()->playback();
        const bool isRunning = playback && playback->isRunning();
        actions.run->setText(isRunning ? Menus::tr("&Stop") : Menus::tr("&Start"));
        actions.run->setIcon(isRunning ? stopIcon : startIcon);
        actions.run->setEnabled(playback && playback->canRun());
        actions.step->setEnabled(playback && playback->canStep());
        // A held key must not queue up transactions.
        actions.step->setAutoRepeat(playback && playback->stepsAreFree());
        actions.reset->setEnabled(playback && playback->canReset());
        enableBack();
        const int power = playback ? playback->speed().stepPower() : 0;
        actions.stride->setText(
            Menus::tr("Ste&p by %1")
                .arg(power > 10 ? QStringLiteral("2^%1").arg(power) : numberText(1 << power)));
    });
}

} // namespace lifechain
