#pragma once

#include "core/base/BigInt.h"

#include <QByteArray>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace lifechain {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;
/// A uint256, most significant byte first.
using Word = std::array<std::uint8_t, 32>;
using Hash = Word;

ByteView bytesOf(std::string_view text);
QByteArrayView charsOf(ByteView bytes);
void append(Bytes& bytes, ByteView more);

/// From 0 to 15, or -1 for what is not a hex digit.
int hexDigitValue(char32_t character);
/// Lower case, after "0x".
QString toHex(ByteView bytes);
/// Reads an even number of hex digits, with or without "0x". Returns nullopt for any other text.
std::optional<Bytes> fromHex(QStringView text);

/// JSON-RPC's form of a number that is not negative: "0x" and no leading zeros.
QString toQuantity(const BigInt& number);
/// Reads "0x" and 1 to 64 hex digits. Returns nullopt for any other text.
std::optional<BigInt> fromQuantity(QStringView text);

/// Has no leading zero bytes, so zero is empty. The number must not be negative.
Bytes toBigEndian(const BigInt& number);
BigInt fromBigEndian(ByteView bytes);
/// The number must be in [0, 2^256).
Word toWord(const BigInt& number);

Hash keccak(ByteView bytes);

} // namespace lifechain
