#pragma once

#include <QString>

// Qt guesses whether a tool tip is HTML, so these escape the text and mark it as HTML.

namespace lifechain {

/// Each line stays one line.
inline QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

/// For sentences: long lines wrap.
inline QString wrappedToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

} // namespace lifechain
