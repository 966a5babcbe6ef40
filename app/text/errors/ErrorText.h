#pragma once

#include "core/base/Error.h"

#include <QString>

namespace lifechain {

/// The error and its causes in the user's language, as plain text without control characters.
QString errorText(const Error& error);

/// Text from a file or a chain, made safe for one line of a label or a terminal.
QString printable(const QString& text);

} // namespace lifechain
