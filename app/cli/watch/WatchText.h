#pragma once

#include "app/render/Viewport.h"
#include "app/workspace/GridDocument.h"

#include <QCoreApplication>

namespace lifechain::cli {

/// The words around the picture that `watch` draws. They keep to ASCII, which every terminal has.
class WatchText
{
    Q_DECLARE_TR_FUNCTIONS(WatchText)

public:
    static QString status(GridDocument& document, const Viewport& viewport);
    /// As many of the main keys as fit, always with those for help and for quitting.
    static QString keyLine(int width);
    static QStringList keyList();

private:
    static QString speed(const Speed& speed);
};

} // namespace lifechain::cli
