#pragma once

#include "app/learn/model/Remark.h"
#include "core/pattern/Pattern.h"

#include <QCoreApplication>

namespace lifechain {

/// Computations that lessons make on the grid. Each reads at most a screenful of cells.
class Experiments
{
    Q_DECLARE_TR_FUNCTIONS(Experiments)

public:
    /// The gas for rewriting one word of a contract's storage.
    static constexpr int gasPerWord = 5000;

    /// What a generation would be if the cells of `area` changed in reading order, or against it, each seeing
    /// the changes before it.
    static Cells stepOneByOne(Pattern pattern, const Rect& area, bool backwards);
    /// The cells in `area` that are not as they are in `other`.
    static std::vector<Point> differences(const Cells& cells, const Cells& other, const Rect& area);

    /// Compares the cells right of x = 0 with those `apart` further left.
    static Remark compareTwins(const Cells& cells, int apart);
    /// Which of the rectangles that are stored as `words` the coming step changes, and what that costs.
    static Remark priceStep(const Pattern& pattern, const std::vector<Mark>& words);
};

} // namespace lifechain
