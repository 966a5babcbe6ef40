#pragma once

#include "core/base/Geometry.h"

#include <QString>

namespace lifechain {

/// Something that a panel points out on the grid.
struct Mark {
    enum class Style {
        /// A thin frame.
        Outline,
        /// A bold frame with a translucent fill, for the one item in focus.
        Highlight,
        /// A frame with a cross, for what is wrong.
        Alarm,
    };

    Rect area;
    /// Plain text, shown above the area where there is room. It may be empty.
    QString label;
    Style style = Style::Outline;
};

} // namespace lifechain
