#pragma once

#include "app/render/Picture.h"

#include <iosfwd>

namespace lifechain {

inline constexpr int mostSvgCellsASide = 8192;
inline constexpr int mostSvgCells = 1'000'000;

/// Draws the cells of `area` that the camera last saw, each as a shape of its own. The camera is not zoomed
/// out.
void writeSvg(const Camera& camera, const Rect& area, const QString& title, std::ostream& out);

} // namespace lifechain
