#include "app/gallery/model/ListingOrder.h"

#include "app/text/Language.h"

#include <QCoreApplication>

namespace lifechain {
namespace {

class ListingText
{
    Q_DECLARE_TR_FUNCTIONS(ListingText)

public:
    static QString question(const QString& action, const ListingWorkflow& listing, const OrderQuote& quote)
    {
        QStringList sentences{action};
        if (listing.deploysDirectory())
            sentences << tr("This chain has no directory yet, so that is deployed too, for everyone.");
        if (quote.transactions > 1)
            sentences << tr("The cost is for all %1 transactions.").arg(quote.transactions);
        return joinSentences(sentences);
    }

    static QString partTitle(const QString& title, const ListingWorkflow& listing)
    {
        const QString contract = listing.contract().value_or(Address()).toShortString();
        switch (listing.part()) {
        case ListingWorkflow::Part::Deployment:
            break;
        case ListingWorkflow::Part::Name:
            return tr("Name %1").arg(contract);
        case ListingWorkflow::Part::Payment:
            return tr("Pay for the directory's factory");
        case ListingWorkflow::Part::Directory:
            return tr("Deploy the directory");
        case ListingWorkflow::Part::Entry:
            return tr("List %1").arg(contract);
        }
        return title;
    }
};

} // namespace

Order listingOrder(const QString& title, const QString& action,
                   const std::shared_ptr<ListingWorkflow>& listing)
{
    return {.title = title,
            .action = action,
            .workflow = listing,
            .partTitle = [title, listing] { return ListingText::partTitle(title, *listing); },
            .question =
                [action, listing](const OrderQuote& quote) {
                    return ListingText::question(action, *listing, quote);
                }};
}

} // namespace lifechain
