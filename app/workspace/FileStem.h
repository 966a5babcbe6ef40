#pragma once

#include <QRegularExpression>

namespace lifechain {

/// A title, which may be a stranger's, as a file's name without its extension.
inline QString fileStemFor(const QString& title)
{
    static const QRegularExpression unsafe(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    return title.left(60).toLower().replace(unsafe, "-");
}

} // namespace lifechain
