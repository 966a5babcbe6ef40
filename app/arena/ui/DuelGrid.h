#pragma once

#include "core/games/Duel.h"

#include <QWidget>

namespace lifechain {

/// A duel's board, with a move marked on it. Given the focus, its cells can be picked by pointer or keys.
class DuelGrid : public QWidget
{
    Q_OBJECT

public:
    struct Scene {
        DuelBoard board;
        int mover = 0;
        /// The move's cell, followed by any cells sacrificed for it.
        std::vector<int> picks;
        /// The generation that would follow, shown as dots and hollows.
        std::optional<DuelBoard> next;
        /// If true, the board's player 1 is drawn as side A.
        bool isSwapped = false;
    };

    explicit DuelGrid(const char* name);

    void setScene(Scene scene);
    QRectF placeOf(int cell) const;

signals:
    void picked(int cell);
    /// The user pressed Enter.
    void confirmed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintCell(QPainter& painter, int cell) const;
    void paintCoordinates(QPainter& painter) const;
    void paintPicks(QPainter& painter) const;

    Scene m_scene;
    /// The keyboard cursor. Unset until an arrow key is pressed.
    std::optional<QPoint> m_cursor;
};

} // namespace lifechain
