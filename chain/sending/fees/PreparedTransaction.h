#pragma once

#include "chain/wallet/Transaction.h"

namespace lifechain {

/// What the user allows fees to be.
struct FeeLimits {
    /// The most that a unit of gas may cost.
    std::optional<Wei> perGas;
    /// The most that one transaction may offer in fees. Geth, Besu and Polygon's nodes refuse over 1 coin.
    Wei perTransaction = Wei::coins(1);
    /// Overrides the tip that the node suggests.
    std::optional<Wei> tip;
};

/// A transaction that has been simulated and priced.
struct PreparedTransaction {
    Address from;
    /// Its gas limit is the estimate with headroom.
    Transaction transaction;
    std::uint64_t estimatedGas = 0;
    /// What a unit of gas costs just now.
    Wei likelyPrice;
    /// A rollup's L1 fee, as currently quoted.
    Wei l1Fee;
    /// A rollup's operator fee, quoted for the whole gas limit.
    Wei operatorFee;
    /// False on a rollup that charges those two fees, which no signature caps.
    bool isCostCapped = true;
    /// Signing is refused if `greatestFee` is above this.
    Wei feeCeiling = FeeLimits().perTransaction;
    /// Set once the user has agreed to it. Signing requires this wherever money may be real.
    bool confirmed = false;

    Wei likelyFee() const { return likelyPrice * estimatedGas + l1Fee + operatorFee; }
    /// The L1 fee can rise before the transaction is mined, so three times its quote is allowed for.
    Wei surcharge() const { return l1Fee * 3 + operatorFee; }
    Wei greatestFee() const { return transaction.maxFee * transaction.gasLimit + surcharge(); }
    Wei greatestCost() const { return transaction.value + greatestFee(); }
    /// What a budget must still hold after `greatestCost`, in case a rollup's fees rise further yet.
    Wei budgetReserve() const { return (l1Fee + operatorFee) * 10; }
};

} // namespace lifechain
