#include "chain/sending/orders/RunOrder.h"

#include "chain/rpc/Waiting.h"

namespace lifechain {

Result<> runOrder(OrderRunner& runner, const SecretKey& key,
                  const std::function<Result<Terms>(const OrderQuote&)>& confirm,
                  const std::function<void(const OrderEvent&)>& observe, std::stop_token stop)
{
    for (;;) {
        const OrderEvent event = runner.advance(stop);
        if (observe)
            observe(event);
        if (event.kind == OrderEvent::Kind::Finished)
            return event.problem ? fail(*event.problem) : Result<>();
        if (event.kind == OrderEvent::Kind::NeedsConfirmation) {
            if (const auto terms = confirm(runner.quote()))
                runner.confirm(*terms);
            else
                runner.abandon(terms.error());
        } else if (event.kind == OrderEvent::Kind::NeedsKey) {
            runner.provideKey({std::shared_ptr<void>(), &key});
        }
        // A pending transaction's next poll notices the stop, and says what became of the transaction.
        if (!sleepUnlessStopped(event.pause, stop) && event.kind == OrderEvent::Kind::Resting)
            runner.abandon(CommonError::Cancelled);
    }
}

} // namespace lifechain
