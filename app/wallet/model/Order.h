#pragma once

#include "chain/sending/orders/CallWorkflow.h"
#include "chain/sending/orders/OrderRunner.h"

namespace lifechain {

/// Something that the user wants done on the chain, with the window's words for it. Its functions run on the
/// GUI thread while the workflow stands still, and so may look at the workflow.
struct Order {
    /// A few words, for the list and the journal. Empty for one that only catches up.
    QString title;
    /// A whole sentence, for the confirmation.
    QString action;
    std::shared_ptr<Workflow> workflow;
    /// Is confirmed on the devnet too.
    bool alwaysAsks = false;
    /// For an order of several transactions: the title of the one under way.
    std::function<QString()> partTitle;
    /// In place of `action`, for words that depend on the quote.
    std::function<QString(const OrderQuote&)> question;
    std::function<void(const OrderEvent&)> observe;
};

} // namespace lifechain
