#pragma once

#include <QWidget>

#include <array>

namespace lifechain {

/// Both players' figures over a battle, bright as far as the replay has come. Dragging moves the replay.
class ScoreChart : public QWidget
{
    Q_OBJECT

public:
    using Point = std::array<std::int64_t, 2>;

    ScoreChart();

    /// The first is from before any move.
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
