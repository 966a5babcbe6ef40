#pragma once

#include "chain/wallet/SecretKey.h"

namespace lifechain {

// BIP-39 recovery phrases in English, and the BIP-32 keys that follow from them.

/// Twelve words, from the system's random source.
Secret generatePhrase();
/// `entropy` is 16, 20, 24, 28 or 32 bytes.
Secret phraseOf(const Secret& entropy);

/// Whether typed text is meant as a phrase and not as a key in hex: it has several words.
bool looksLikePhrase(const Secret& text);
/// Checks the words and their checksum. Case, spacing, commas and numbering do not matter.
Result<Secret> seedOf(const Secret& phrase, const Secret& passphrase = {});

inline constexpr std::uint32_t hardenedStep = 0x8000'0000;
Result<SecretKey> deriveKey(const Secret& seed, std::span<const std::uint32_t> path);

/// The key at m/44'/60'/0'/0/`index`, where other Ethereum wallets look too.
Result<SecretKey> keyOfPhrase(const Secret& phrase, const Secret& passphrase = {}, std::uint32_t index = 0);

/// The path of `keyOfPhrase`, as text.
QString usualPath(std::uint32_t index = 0);
/// Reads a path such as m/44'/60'/1'/0/0, where `h` may stand for the apostrophe.
Result<std::vector<std::uint32_t>> parseDerivationPath(const QString& text);
/// The key that someone typed, in hex or as a phrase. With a path, it must be a phrase.
Result<SecretKey> keyOfTyped(const Secret& typed, const QString& path = {}, const Secret& passphrase = {});

} // namespace lifechain
