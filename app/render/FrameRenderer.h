#pragma once

#include "app/render/Frame.h"
#include "app/render/GridTheme.h"

#include <QImage>

namespace lifechain {

/// Where a frame goes on a canvas, in device pixels.
struct Placement {
    /// The corner of the frame's first dot. It may lie off the canvas.
    QPoint corner;
    int dotPixels = 1;
};

/// The colour of a state other than 0 under a rule with that many states.
QRgb stateColour(int state, int states, const GridTheme& theme);

/// Fills `canvas`, a 32-bit image, with `frame`. The cost follows the canvas, not the population.
void renderFrame(QImage& canvas, const Frame& frame, const Placement& placement, const GridTheme& theme);

} // namespace lifechain
