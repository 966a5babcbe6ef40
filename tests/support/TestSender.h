#pragma once

#include "chain/sending/orders/CallWorkflow.h"
#include "chain/sending/orders/RunOrder.h"
#include "chain/wallet/SecretKey.h"

namespace lifechain::test {

/// A Sender with the short cuts that tests set a scene with.
struct TestSender : Sender {
    using Sender::Sender;

    /// `start` and `wait`. A revert is an error, with its reason.
    Result<Receipt> submit(const Call& call, const PreparedTransaction& prepared, const SecretKey& key,
                           const Memo& memo = {}) const
    {
        auto pending = start(prepared, key, memo);
        LIFECHAIN_CHECK(pending);
        auto receipt = wait(*pending);
        if (receipt && !receipt->succeeded)
            return fail(connection().explainFailure(call, prepared.from, *receipt));
        return receipt;
    }

    /// A whole order, which is confirmed only where coins are free.
    Result<Receipt> transact(const Call& call, const SecretKey& key) const
    {
        LIFECHAIN_CHECK(connection().maySignUnconfirmed());
        const auto workflow = CallWorkflow::of(call);
        OrderRunner runner(*this, key.address(), workflow, {.blocks = true});
        LIFECHAIN_CHECK(runOrder(runner, key, [](const OrderQuote&) { return Terms(); }));
        LIFECHAIN_CHECK(runner.markReported());
        return *workflow->receipt();
    }
};

} // namespace lifechain::test
