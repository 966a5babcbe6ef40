#pragma once

#include "app/text/errors/ErrorText.h"
#include "core/session/EditNote.h"

namespace lifechain {

/// Something to tell the user where it happened. The text is translated, and plain.
struct Notice {
    enum class Kind { Info, Warning, Failure };

    Kind kind = Kind::Info;
    QString text;

    static Notice info(const QString& text) { return {Kind::Info, text}; }
    static Notice warning(const QString& text) { return {Kind::Warning, text}; }
    static Notice failure(const QString& text) { return {Kind::Failure, text}; }
    /// A cancellation or an informational note does not become a `Failure`.
    static Notice of(const Error& error)
    {
        return {error.is(CommonError::Cancelled) || error.as<EditNote>() ? Kind::Info : Kind::Failure,
                errorText(error)};
    }

    bool operator==(const Notice&) const = default;
};

} // namespace lifechain
