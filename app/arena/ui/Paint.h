#pragma once

#include "app/widgets/Look.h"

#include <QPainter>

namespace lifechain::paint {

/// The colour of player 0 or 1. Their shapes differ too: see `cell`.
QColor sideColour(int side);
QColor blend(const QColor& from, const QColor& to, double share);
QFont bold(QFont font, double scale = 1);

/// A small symmetrical figure of cells, which the same seed always gives.
void avatar(QPainter& painter, const QRectF& box, const QByteArray& seed);
/// Draws a line icon on a tile like an avatar's.
void emblem(QPainter& painter, const QRectF& box, const QString& icon);
/// A square for the first player and a disc for the second.
void cell(QPainter& painter, const QRectF& box, int side, const QColor& colour);
/// A disc for cooperating, a cross for defecting, and a triangle for a fault.
void move(QPainter& painter, const QRectF& box, bool defects, bool isFault);
/// A heat map's colour, from 0 to 1. It is monotonic in brightness, so it can be read without colour vision.
QColor heat(double share);
/// Marks a heat map's square as having faults.
void faultCorner(QPainter& painter, const QRectF& box);
/// One line of plain text, cut to fit.
void line(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
          Qt::Alignment alignment = Qt::AlignLeft);

} // namespace lifechain::paint
