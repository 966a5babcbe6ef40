#pragma once

#include "chain/codec/Address.h"
#include "chain/codec/Wei.h"

namespace lifechain {

class SecretKey;

/// An entry of an EIP-2930 access list.
struct StorageAccess {
    Address address;
    std::vector<Word> slotKeys;
};

/// Everything that a signature covers.
struct Transaction {
    std::uint64_t chainId = 0;
    std::uint64_t nonce = 0;
    std::uint64_t gasLimit = 0;
    /// The most that one unit of gas may cost. Without a tip it is the price.
    Wei maxFee;
    /// With a tip the transaction follows EIP-1559, and without one EIP-155.
    std::optional<Wei> tip;
    /// nullopt deploys a contract.
    std::optional<Address> to;
    Wei value;
    Bytes data;
    /// Only under EIP-1559.
    std::vector<StorageAccess> accessList;

    /// The bytes whose hash is signed.
    Bytes signingPayload() const;
    Wei greatestCost() const { return value + maxFee * gasLimit; }
};

struct SignedTransaction {
    Bytes bytes;
    Hash hash{};
};

/// Signs and encodes without any safety checks. A transaction that is to be sent must go through
/// `Connection::sign` instead.
SignedTransaction encodeSigned(const Transaction& transaction, const SecretKey& key);
/// Decodes the result of `encodeSigned`, except for its access list.
std::optional<Transaction> decodeSigned(ByteView bytes);

} // namespace lifechain
