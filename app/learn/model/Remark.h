#pragma once

#include "app/workspace/Mark.h"

#include <vector>

namespace lifechain {

/// The course's feedback on the grid or on an answer, and the cells that it refers to.
struct Remark {
    enum class Tone { Neutral, Right, Wrong };

    Tone tone = Tone::Neutral;
    /// Translated and plain. Empty for no remark.
    QString text;
    std::vector<Mark> marks;
};

inline Mark markOn(const Point& cell, Mark::Style style, const QString& label = {})
{
    return {{cell.x, cell.y, 1, 1}, label, style};
}

} // namespace lifechain
