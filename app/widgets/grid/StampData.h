#pragma once

#include "core/pattern/Pattern.h"

#include <QMimeData>

namespace lifechain {

/// What a drag within the window carries to have a pattern stamped on the grid where it is dropped.
class StampData : public QMimeData
{
    Q_OBJECT

public:
    StampData() { setData(QStringLiteral("application/x-lifechain-stamp"), {}); }

    /// Unset until the pattern's file has been read, which may be after the drag starts.
    std::optional<Pattern> pattern;
};

} // namespace lifechain
