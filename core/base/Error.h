#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <typeindex>
#include <utility>
#include <vector>

namespace lifechain {

/// Failures that any part can report.
enum class CommonError {
    Cancelled,
    BadCount,    ///< 1: the text
    CountTooBig, ///< 1: the text; 2: the most bits a count may have
    OutOfMemory,
    PlaneOnly, ///< Something was asked of a pattern in 1: so many dimensions, that only the plane has.
    Internal,  ///< 1: what went wrong; always a bug
};

/// A failure or a warning, as data: a code from one part's own enum, and the details that its
/// wording needs. Each code documents its details by number. `app/text` words and translates it.
/// Details are UTF-8 and never hold a secret.
class Error
{
public:
    template <typename Code>
        requires std::is_enum_v<Code>
    Error(Code code, std::vector<std::string> details = {})
        : m_domain(typeid(Code))
        , m_code(static_cast<int>(code))
        , m_details(std::move(details))
    {
    }

    /// The code, if it comes from the enum `Code`.
    template <typename Code>
    std::optional<Code> as() const
    {
        if (m_domain != typeid(Code))
            return std::nullopt;
        return static_cast<Code>(m_code);
    }

    template <typename Code>
    bool is(Code code) const
    {
        return as<Code>() == code;
    }

    const std::vector<std::string>& details() const { return m_details; }

    /// The failure underneath this one, such as the bad rule inside a bad file.
    const Error* cause() const { return m_cause.empty() ? nullptr : &m_cause.front(); }

    Error causedBy(Error cause) &&
    {
        m_cause = {std::move(cause)};
        return std::move(*this);
    }

private:
    std::type_index m_domain;
    int m_code;
    std::vector<std::string> m_details;
    std::vector<Error> m_cause;
};

} // namespace lifechain
