#pragma once

#include "chain/sending/orders/CallWorkflow.h"
#include "chain/sending/orders/OrderRunner.h"

namespace lifechain {

/// A workflow that the user has asked for, with the text that the window shows for it. Its callbacks run on
/// the GUI thread while the workflow is idle, so they may read the workflow.
struct Order {
    /// A few words for the log and the journal. Empty for an order that only reviews earlier transactions.
    QString title;
    /// A whole sentence, for the confirmation.
    QString action;
    std::shared_ptr<Workflow> workflow;
    /// If true, the order needs confirmation even where that is turned off.
    bool alwaysAsks = false;
    /// For an order of several transactions: the title of the one under way.
    std::function<QString()> partTitle;
    /// Replaces `action` if the wording depends on the quote.
    std::function<QString(const OrderQuote&)> question;
    std::function<void(const OrderEvent&)> observe;
};

} // namespace lifechain
