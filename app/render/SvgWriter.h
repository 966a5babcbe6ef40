#pragma once

#include "app/render/Picture.h"

#include <iosfwd>

namespace lifechain {

inline constexpr int mostSvgCellsASide = 8192;
inline constexpr int mostSvgCells = 1'000'000;

/// Draws each cell of `area` in the camera's last sample as a shape. The camera must not be zoomed out.
void writeSvg(const Camera& camera, const Rect& area, const QString& title, std::ostream& out);

} // namespace lifechain
