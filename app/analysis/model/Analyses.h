#pragma once

#include "app/model/AnalysisCensus.h"
#include "app/model/AnalysisIdentity.h"
#include "app/model/AnalysisLearning.h"
#include "app/model/AnalysisPredecessor.h"
#include "app/model/AnalysisSettling.h"
#include "app/model/SoupModel.h"

namespace lifechain {

/// Everything behind the Analysis panel.
struct Analyses {
    Analyses(Workspace& workspace, Settings& settings)
        : identity(workspace)
        , settling(workspace, settings)
        , census(workspace)
        , soups(workspace)
        , learning(workspace)
        , predecessor(workspace)
    {
    }

    AnalysisIdentity identity;
    AnalysisSettling settling;
    AnalysisCensus census;
    SoupModel soups;
    AnalysisLearning learning;
    AnalysisPredecessor predecessor;
};

} // namespace lifechain
