#pragma once

#include <any>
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
    PlaneOnly, ///< The operation works only on the plane. 1: the pattern's dimensions
    Internal,  ///< 1: what went wrong; always a bug
};

/// One fact about an error.
struct ErrorDetail {
    /// The text to put in the error's message, as UTF-8.
    std::string text;
    /// Set for a fact that code reads back, by its type: see `Error::field`.
    std::any value;
};

/// A failure or a warning, as data: a code from one part's own enum, and the details that its
/// wording needs. Each code documents its details by number. `app/text` words and translates it.
/// Details never hold a secret.
class Error
{
public:
    template <typename Code>
        requires std::is_enum_v<Code>
    Error(Code code, std::vector<ErrorDetail> details = {})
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

    const std::vector<ErrorDetail>& details() const { return m_details; }

    /// The detail of that type, or null.
    template <typename Field>
    const Field* field() const
    {
        for (const ErrorDetail& detail : m_details) {
            if (const auto* found = std::any_cast<Field>(&detail.value))
                return found;
        }
        return nullptr;
    }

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
    std::vector<ErrorDetail> m_details;
    std::vector<Error> m_cause;
};

} // namespace lifechain
