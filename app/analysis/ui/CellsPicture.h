#pragma once

#include "core/pattern/Cells.h"

#include <QWidget>

namespace lifechain {

/// Draws cells, of any number, as large as fits on a small tile.
void paintCellsPicture(QPainter& painter, const QRect& tile, const Cells& cells);

/// A row of pattern thumbnails joined by arrows. If not all fit, the earliest are left out.
class CellsPictures : public QWidget
{
    Q_OBJECT

public:
    CellsPictures(const char* name, const QString& accessibleName, int side);

    void setPictures(std::vector<Cells> pictures);
    QSize sizeHint() const override { return {m_side, m_side}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_side;
    std::vector<Cells> m_pictures;
};

} // namespace lifechain
