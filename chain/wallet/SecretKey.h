#pragma once

#include "chain/codec/Address.h"
#include "chain/wallet/Secret.h"
#include "chain/wallet/WalletError.h"

namespace lifechain {

struct Signature {
    BigInt r;
    BigInt s;
    /// 0 or 1: which of two public keys the signature recovers to.
    int parity = 0;

    /// The 65 bytes of r, s and v, with v as 27 or 28.
    Bytes toBytes() const;
};

/// What `personal_sign` signs (EIP-191). No transaction has such a hash.
Hash personalMessageHash(ByteView message);

/// An account's private key: always valid, never copied, wiped on destruction.
class SecretKey
{
public:
    /// From the system's random source.
    static SecretKey generate();
    /// 64 hex digits, with or without "0x", quotes and surrounding space.
    static Result<SecretKey> parse(const Secret& text);
    static Result<SecretKey> fromBytes(Secret bytes);

    const Address& address() const { return m_address; }
    /// The 32 bytes, for the keychain.
    const Secret& secret() const { return m_secret; }

    /// For BIP-32: the 33 bytes of the public key, and the sum of two keys on the curve.
    Bytes compressedPublicKey() const;
    Result<SecretKey> plus(std::span<const std::uint8_t, 32> other) const;

    /// Deterministic (RFC 6979), with the low s that Ethereum requires.
    Signature sign(const Hash& hash) const;

private:
    SecretKey(Secret secret, const Address& address);

    Secret m_secret;
    Address m_address;
};

} // namespace lifechain
