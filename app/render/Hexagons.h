#pragma once

#include "app/render/Palette.h"
#include "app/render/Viewport.h"

#include <QImage>

namespace lifechain {

/// Smaller cells are drawn as squares, in rows that lean in the same way.
inline constexpr int smallestHexagon = 6;

/// Fills `canvas` with one hexagon for each cell of `region`.
void drawHexagons(QImage& canvas, const Region& region, const Placement& placement, const Palette& palette);

} // namespace lifechain
