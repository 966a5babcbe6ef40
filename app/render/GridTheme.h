#pragma once

#include <QRgb>

namespace lifechain {

/// The colours of the grid.
struct GridTheme {
    QRgb ground = 0xff0e141b;
    QRgb line = 0xff1a232e;
    QRgb live = 0xff4fe0b0;
    /// The first and the last state that a cell fades through under a Generations rule.
    QRgb dying = 0xff4aa3f0;
    QRgb faded = 0xff3a3476;
    /// Edits that have not been sent to a world yet.
    QRgb draft = 0xffffbe55;
    /// What lies beyond a bounded grid, and its edge.
    QRgb outside = 0xff070a0e;
    QRgb edge = 0xff3d4f63;
    QRgb pointer = 0xffdfe8f2;
};

} // namespace lifechain
