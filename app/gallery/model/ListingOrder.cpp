#include "app/gallery/model/ListingOrder.h"

#include "app/text/Language.h"

#include <QCoreApplication>

namespace lifechain {

Order listingOrder(const QString& title, const QString& action,
                   const std::shared_ptr<ListingWorkflow>& listing)
{
    const auto question = [action, listing](const OrderQuote& quote) {
        QStringList sentences{action};
        if (listing->deploysDirectory())
            sentences << QCoreApplication::translate(
                "ListingOrder", "This chain has no directory yet, so that is deployed too, for everyone.");
        if (quote.transactions > 1)
            sentences << QCoreApplication::translate("ListingOrder", "The cost is for all %1 transactions.")
                             .arg(quote.transactions);
        return joinSentences(sentences);
    };
    return {.title = title, .action = action, .workflow = listing, .question = question};
}

} // namespace lifechain
