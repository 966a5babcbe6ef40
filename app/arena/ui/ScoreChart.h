#pragma once

#include "app/arena/ui/Axes.h"

#include <QWidget>

#include <array>

namespace lifechain {

/// Plots two series over a battle, such as both players' scores, dimmed past the replay's position. Dragging
/// seeks the replay.
class ScoreChart : public QWidget
{
    Q_OBJECT

public:
    using Point = std::array<std::int64_t, 2>;

    explicit ScoreChart(const char* name);

    /// The points are at `first` and the positions after it, which `unit` names.
    void setPoints(const QString& caption, const QString& unit, std::vector<Point> points, int first = 0);
    void setPosition(int position);

signals:
    void sought(int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Axes axes() const;

    std::vector<Point> m_points;
    QString m_unit;
    int m_first = 0;
    int m_position = 0;
};

} // namespace lifechain
