#pragma once

#include "chain/sending/orders/OrderRunner.h"

namespace lifechain {

/// Drives a runner to its end on this thread. `confirm` answers the quote, and `observe` sees every event.
Result<> runOrder(OrderRunner& runner, const SecretKey& key,
                  const std::function<Result<Terms>(const OrderQuote&)>& confirm,
                  const std::function<void(const OrderEvent&)>& observe = {}, std::stop_token stop = {});

} // namespace lifechain
