#pragma once

#include "core/pattern/Transforms.h"
#include "core/rules/Grid.h"

#include <algorithm>

namespace lifechain {

/// The least move that brings all of `area` onto the grid. Fails with `DoesNotFit` if it is too large.
inline Result<Point> offsetOntoGrid(const Rect& area, const Grid& grid)
{
    const auto extent = grid.extent();
    if (!extent)
        return Point();
    if (area.width > extent->width || area.height > extent->height)
        return fail(EditError::DoesNotFit);
    return Point{std::clamp<BigInt>(area.left, extent->left, extent->right() - area.width) - area.left,
                 std::clamp<BigInt>(area.top, extent->top, extent->bottom() - area.height) - area.top};
}

} // namespace lifechain
