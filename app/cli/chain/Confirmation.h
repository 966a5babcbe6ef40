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
    /// Whether a person is there to confirm, and has not said `--yes`.
    static bool asks(const Arguments& arguments);
    /// `most` is the greatest cost, and `isCapped` whether signatures hold the order to it. False if the user
    /// declines. It fails if nobody can be asked, and after printing the cost of a dry run.
    static Result<bool> ask(const QString& action, const PreparedTransaction& whole, const Wei& most,
                            bool isCapped, const CostReport& costs, const Arguments& arguments,
                            Console& console);
};

} // namespace lifechain::cli
