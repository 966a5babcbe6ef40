#include "app/analysis/ui/AnalysisPanel.h"
#include "app/analysis/ui/AnalysisTool.h"
#include "app/window/MenuActions.h"
#include "app/window/Menus.h"
#include "app/window/SidePanel.h"

namespace lifechain {

void Menus::fillAnalyse(QMenu* menu, Analyses& analyses, SidePanel& side)
{
    using Tool = AnalysisPanel::Tool;
    // The panel is where these report progress, results and failure.
    const auto toolAt = [&side](Tool tool) -> AnalysisTool& {
        return static_cast<AnalysisPanel*>(side.showPage("analysis"))->showTool(tool);
    };
    const auto acting = [toolAt](Tool tool) { return [toolAt, tool] { toolAt(tool).act(); }; };
    const auto showing = [toolAt](Tool tool) { return [toolAt, tool] { toolAt(tool); }; };

    addAction(menu, {"identifyAction", tr("&Identify"), {QKeySequence("Ctrl+D")}}, acting(Tool::Identify));
    addAction(menu, {"censusAction", tr("Take a &Census"), {QKeySequence("Ctrl+U")}}, acting(Tool::Census));
    addToggle(menu, {"stopWhenSettledAction", tr("S&top a Run When It Has Settled")}, analyses.settling,
              &AnalysisSettling::isOn, &AnalysisSettling::setOn);
    menu->addSeparator();
    addAction(menu, {"soupsAction", tr("Search &Soups…")}, showing(Tool::Soups));
    menu->addSeparator();
    addAction(menu, {"learnRuleAction", tr("&Learn a Rule from Frames…")}, showing(Tool::Learn));
    addAction(menu, {"addFrameAction", tr("Add This &Frame"), {QKeySequence("Ctrl+Shift+F")}},
              acting(Tool::Learn));
    menu->addSeparator();
    addAction(menu, {"predecessorAction", tr("Find a &Predecessor…")}, showing(Tool::Predecessor));
}

} // namespace lifechain
