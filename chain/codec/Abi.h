#pragma once

#include "chain/codec/Address.h"

#include <string_view>

namespace lifechain {

/// A value of any Solidity type. The type decides which member is used.
struct AbiValue {
    /// Integers, bools and addresses.
    BigInt number;
    /// Byte strings, and text as UTF-8.
    Bytes bytes;
    /// Arrays and tuples.
    std::vector<AbiValue> items;

    static AbiValue ofNumber(BigInt value) { return {std::move(value), {}, {}}; }
    static AbiValue ofAddress(const Address& value) { return ofNumber(fromBigEndian(value.bytes)); }
    static AbiValue ofBytes(ByteView value) { return {{}, {value.begin(), value.end()}, {}}; }
    static AbiValue ofItems(std::vector<AbiValue> values) { return {{}, {}, std::move(values)}; }

    Address address() const { return Address::fromWord(toWord(number)); }

    bool operator==(const AbiValue&) const = default;
};

using AbiValues = std::vector<AbiValue>;

/// `types` is a parameter list without spaces, such as "(uint256,bytes[])".
Result<Bytes> abiEncode(std::string_view types, const AbiValues& values);
/// Safe on any bytes: each value is checked against its type, and the work is bounded by their length.
Result<AbiValues> abiDecode(std::string_view types, ByteView data);

/// The four bytes that stand for a function or an error, such as "step(uint256)".
Bytes abiSelector(std::string_view signature);
/// A selector and its arguments.
Result<Bytes> abiEncodeCall(std::string_view signature, const AbiValues& arguments = {});
/// The arguments, if `data` is a call to this function or is this error.
std::optional<AbiValues> abiDecodeCall(std::string_view signature, ByteView data);

} // namespace lifechain
