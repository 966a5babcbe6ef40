#include "core/base/BigInt.h"

#include "core/base/Limits.h"

namespace lifechain {

std::optional<BigInt> parseInteger(std::string_view text)
{
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    if (text.empty())
        return std::nullopt;

    BigInt value;
    for (const char digit : text) {
        if (digit < '0' || digit > '9')
            return std::nullopt;
        value = value * 10 + (digit - '0');
        if (value != 0 && msb(value) >= limits::numberBits)
            return std::nullopt;
    }
    return negative ? BigInt(-value) : value;
}

std::int64_t saturate(const BigInt& value)
{
    constexpr std::int64_t most = std::int64_t{1} << 62;
    if (value > most)
        return most;
    return value < -most ? -most : value.convert_to<std::int64_t>();
}

} // namespace lifechain
