#pragma once

#include "app/render/GridTheme.h"
#include "core/session/VolumeScene.h"

#include <QImage>

namespace lifechain {

/// Draws the cells as shaded cubes inside the edges of their box, on the volume view's first three axes. It
/// needs no GPU, and works on any thread.
QImage renderSolid(const VolumeFrame& frame, QSize size, const GridTheme& theme);

} // namespace lifechain
