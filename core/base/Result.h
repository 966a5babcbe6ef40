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

/// Untrusted text, such as a node's or a contract's message.
struct Quotation {
    std::string value;
};
/// A number of cells. It is shown with the locale's digit groups.
struct CellCount {
    BigInt value;
};
/// An amount of coins or a price, written with a point. It is shown with the locale's decimal mark.
struct Amount {
    std::string value;
};

/// Text, a whole number, anything with a `toString`, or a field: a struct whose `value` is one of those.
/// A QString is known by its `toStdString`, so that this header needs no Qt.
template <typename Detail>
ErrorDetail errorDetail(const Detail& detail)
{
    if constexpr (requires { detail.value; })
        return {errorDetail(detail.value).text, detail};
    else if constexpr (std::is_integral_v<Detail>)
        return {std::to_string(detail)};
    else if constexpr (std::is_same_v<Detail, BigInt>)
        return {detail.str()};
    else if constexpr (std::is_convertible_v<Detail, std::string_view>)
        return {std::string(std::string_view(detail))};
    else if constexpr (requires { detail.toStdString(); })
        return {detail.toStdString()};
    else if constexpr (requires { detail.toString(); })
        return errorDetail(detail.toString());
    else
        return errorDetail(BigInt(detail));
}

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
