#pragma once

#include "app/wallet/model/Order.h"
#include "chain/gallery/ListingWorkflow.h"

namespace lifechain {

/// The order for a listing. Its confirmation also says what else has to be deployed.
Order listingOrder(const QString& title, const QString& action,
                   const std::shared_ptr<ListingWorkflow>& listing);

} // namespace lifechain
