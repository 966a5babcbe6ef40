#pragma once

#include "app/cli/chain/CostReport.h"
#include "app/cli/framework/Command.h"
#include "chain/sending/orders/Workflow.h"

namespace lifechain::cli {

/// Shows what an order does, where and at what cost, and gets the user's consent.
class Confirmation
{
    Q_DECLARE_TR_FUNCTIONS(Confirmation)

public:
    /// Whether to prompt: there is a terminal, and `--yes` was not given.
    static bool asks(const Arguments& arguments);
    /// `most` is the greatest cost, and `isCapped` says whether the signatures enforce it. False if the user
    /// declines. Fails if a needed prompt is impossible, and with `DryRun` after printing a dry run's cost.
    static Result<bool> ask(const QString& action, const PreparedTransaction& whole, const Wei& most,
                            bool isCapped, const CostReport& costs, const Arguments& arguments,
                            Console& console);
};

} // namespace lifechain::cli
