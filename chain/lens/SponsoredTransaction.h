#pragma once

#include "chain/wallet/Transaction.h"

namespace lifechain {

/// ZKsync's transaction of type 113, whose fee a paymaster pays. It moves no coins and deploys no code.
struct SponsoredTransaction {
    std::uint64_t chainId = 0;
    BigInt nonce;
    BigInt gasLimit;
    BigInt gasPerPubdata;
    BigInt maxFee;
    BigInt tip;
    Address to;
    Bytes data;
    Address paymaster;
    Bytes paymasterInput;

    /// Signs it as EIP-712 typed data, and encodes it for `eth_sendRawTransaction`.
    Bytes signedBy(const SecretKey& key) const;
};

} // namespace lifechain
