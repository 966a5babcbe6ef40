#pragma once

#include "core/base/BigInt.h"
#include "core/base/Error.h"

#include <tl/expected.hpp>

#include <string>
#include <string_view>

namespace lifechain {

/// A value, or the reason why there is none.
template <typename T = void>
class [[nodiscard]] Result : public tl::expected<T, Error>
{
public:
    using tl::expected<T, Error>::expected;
};

inline std::string errorDetail(std::string_view text)
{
    return std::string(text);
}

template <typename Number>
    requires std::is_integral_v<Number> || std::is_same_v<Number, BigInt>
std::string errorDetail(const Number& number)
{
    if constexpr (std::is_integral_v<Number>)
        return std::to_string(number);
    else
        return number.str();
}

/// An error whose details are any mix of text and whole numbers.
template <typename Code, typename... Details>
    requires std::is_enum_v<Code>
Error makeError(Code code, const Details&... details)
{
    return Error(code, {errorDetail(details)...});
}

/// `return fail(RuleError::Empty);` from any function that returns a Result.
template <typename Code, typename... Details>
    requires std::is_enum_v<Code>
tl::unexpected<Error> fail(Code code, const Details&... details)
{
    return tl::unexpected<Error>(makeError(code, details...));
}

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

} // namespace lifechain

/// Returns from the calling function if `result` holds an error.
#define LIFECHAIN_CHECK(result)                                                                              \
    do {                                                                                                     \
        if (const auto& checked = (result); !checked)                                                        \
            return ::lifechain::fail(checked.error());                                                       \
    } while (false)
