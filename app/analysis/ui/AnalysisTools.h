#pragma once

#include "app/analysis/model/Analyses.h"
#include "app/analysis/ui/AnalysisTool.h"

/// Each has a file of its own.
namespace lifechain {

AnalysisTool* makeIdentifyTool(AnalysisIdentity& model, AnalysisSettling& settling);
AnalysisTool* makeCensusTool(AnalysisCensus& model);
AnalysisTool* makeSoupTool(SoupModel& model);
AnalysisTool* makeLearnTool(AnalysisLearning& model);
AnalysisTool* makePredecessorTool(AnalysisPredecessor& model);

} // namespace lifechain
