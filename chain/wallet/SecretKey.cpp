#include "chain/wallet/SecretKey.h"

#include <secp256k1.h>
#include <secp256k1_recovery.h>

namespace lifechain {
namespace {

constexpr std::size_t keySize = 32;

/// Threads may share it once it is made. Randomising it blinds signing against side channels.
const secp256k1_context* curve()
{
    static const secp256k1_context* const context = [] {
        secp256k1_context* made = secp256k1_context_create(SECP256K1_CONTEXT_SIGN);
        if (secp256k1_context_randomize(made, Secret::random(keySize).bytes().data()) != 1)
            qFatal("libsecp256k1 refused a random seed");
        return made;
    }();
    return context;
}

} // namespace

Bytes Signature::toBytes() const
{
    Bytes bytes;
    append(bytes, toWord(r));
    append(bytes, toWord(s));
    bytes.push_back(27 + parity);
    return bytes;
}

Hash personalMessageHash(ByteView message)
{
    Bytes prefixed{0x19};
    append(prefixed, bytesOf("Ethereum Signed Message:\n" + std::to_string(message.size())));
    append(prefixed, message);
    return keccak(prefixed);
}

SecretKey::SecretKey(Secret secret, const Address& address)
    : m_secret(std::move(secret))
    , m_address(address)
{
}

SecretKey SecretKey::generate()
{
    for (;;) {
        if (auto key = fromBytes(Secret::random(keySize)))
            return std::move(*key);
    }
}

Result<SecretKey> SecretKey::parse(const Secret& text)
{
    std::string_view digits = text.trimmedText();
    if (digits.empty())
        return fail(WalletError::KeyEmpty);
    const std::size_t prefix = digits.starts_with("0x") || digits.starts_with("0X") ? 2 : 0;
    digits.remove_prefix(prefix);
    const auto digitAt = [&](std::size_t at) {
        return hexDigitValue(static_cast<unsigned char>(digits[at]));
    };
    for (std::size_t at = 0; at < digits.size(); ++at) {
        if (digitAt(at) < 0)
            return fail(WalletError::KeyNotHex, field::Position{prefix + at + 1});
    }
    if (digits.size() != 2 * keySize)
        return fail(WalletError::KeyLength, field::Count{digits.size()});

    Secret bytes(keySize);
    for (std::size_t at = 0; at < keySize; ++at)
        bytes.writableBytes()[at] = digitAt(2 * at) * 16 + digitAt(2 * at + 1);
    return fromBytes(std::move(bytes));
}

Result<SecretKey> SecretKey::fromBytes(Secret bytes)
{
    if (bytes.bytes().size() != keySize)
        return fail(WalletError::KeyLength, field::Count{2 * bytes.bytes().size()});
    secp256k1_pubkey publicKey;
    if (secp256k1_ec_pubkey_create(curve(), &publicKey, bytes.bytes().data()) != 1)
        return fail(WalletError::KeyOutOfRange);

    // One byte that names the form, then x and y.
    std::array<std::uint8_t, 65> point{};
    std::size_t size = point.size();
    secp256k1_ec_pubkey_serialize(curve(), point.data(), &size, &publicKey, SECP256K1_EC_UNCOMPRESSED);
    return SecretKey(std::move(bytes), Address::fromWord(keccak(std::span(point).subspan(1))));
}

Bytes SecretKey::compressedPublicKey() const
{
    secp256k1_pubkey publicKey;
    if (secp256k1_ec_pubkey_create(curve(), &publicKey, m_secret.bytes().data()) != 1)
        qFatal("libsecp256k1 refused a key that it had accepted");
    Bytes point(33);
    std::size_t size = point.size();
    secp256k1_ec_pubkey_serialize(curve(), point.data(), &size, &publicKey, SECP256K1_EC_COMPRESSED);
    return point;
}

Result<SecretKey> SecretKey::plus(std::span<const std::uint8_t, 32> other) const
{
    Secret sum(m_secret.bytes());
    if (secp256k1_ec_seckey_tweak_add(curve(), sum.writableBytes().data(), other.data()) != 1)
        return fail(WalletError::KeyOutOfRange);
    return fromBytes(std::move(sum));
}

Signature SecretKey::sign(const Hash& hash) const
{
    secp256k1_ecdsa_recoverable_signature signature;
    const std::uint8_t* key = m_secret.bytes().data();
    if (secp256k1_ecdsa_sign_recoverable(curve(), &signature, hash.data(), key, nullptr, nullptr) != 1)
        qFatal("libsecp256k1 refused a key that it had accepted");
    std::array<std::uint8_t, 64> compact{};
    int parity = 0;
    secp256k1_ecdsa_recoverable_signature_serialize_compact(curve(), compact.data(), &parity, &signature);
    return {fromBigEndian(std::span(compact).first(32)), fromBigEndian(std::span(compact).last(32)), parity};
}

} // namespace lifechain
