#pragma once

#include "app/widgets/Look.h"

#include <QPainter>

/// The marks that the arena's pages have in common.
namespace lifechain::paint {

/// Of the first and the second player. Their shapes differ too: see `cell`.
QColor sideColour(int side);
QColor blend(const QColor& from, const QColor& to, double share);
QFont bold(QFont font, double scale = 1);

/// A small symmetrical figure of cells, which the same seed always gives.
void avatar(QPainter& painter, const QRectF& box, const QByteArray& seed);
/// The same tile with one of the line icons.
void emblem(QPainter& painter, const QRectF& box, const QString& icon);
/// A square for the first player and a disc for the second.
void cell(QPainter& painter, const QRectF& box, int side, const QColor& colour);
/// A disc for cooperating, a cross for defecting, and a triangle for a fault.
void move(QPainter& painter, const QRectF& box, bool defects, bool isFault);
/// One line of plain text, cut to fit.
void line(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
          Qt::Alignment alignment = Qt::AlignLeft);

} // namespace lifechain::paint
