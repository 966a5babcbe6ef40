#pragma once

#include <QWidget>

#include <array>

namespace lifechain {

/// Plots both players' scores over a battle, dimmed past the replay's position. Dragging seeks the replay.
class ScoreChart : public QWidget
{
    Q_OBJECT

public:
    using Point = std::array<std::int64_t, 2>;

    ScoreChart();

    /// The first point holds the scores before any move.
    void setPoints(const QString& caption, std::vector<Point> points);
    void setPosition(int position);

signals:
    void sought(int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;

    std::vector<Point> m_points;
    int m_position = 0;
};

} // namespace lifechain
