#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace lifechain {

/// Coordinates, generations and populations. `>>` rounds down, also below zero.
using BigInt =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// Reads decimal digits after an optional sign. Returns nullopt for other text, or a number beyond
/// `limits::numberBits`. Leading zeros do not mean octal, as they do to BigInt's constructor.
std::optional<BigInt> parseInteger(std::string_view text);

/// The nearest value in [-2^62, 2^62], which leaves room to add two of them.
std::int64_t saturate(const BigInt& value);

} // namespace lifechain
