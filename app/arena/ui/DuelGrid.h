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
        /// The move's cell, and then any that are given for it.
        std::vector<int> picks;
        /// The generation that would follow, shown as dots and hollows.
        std::optional<DuelBoard> next;
        /// The player 1 of the board is drawn as side A.
        bool isSwapped = false;
    };

    explicit DuelGrid(const char* name);

    void setScene(Scene scene);
    QRectF placeOf(int cell) const;

signals:
    void picked(int cell);
    /// By Enter.
    void confirmed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintCell(QPainter& painter, int cell) const;
    void paintPicks(QPainter& painter) const;

    Scene m_scene;
    /// Once an arrow has been pressed.
    std::optional<QPoint> m_cursor;
};

} // namespace lifechain
