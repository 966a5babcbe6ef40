#pragma once

#include "app/model/WorldHistory.h"

#include <QWidget>

namespace lifechain {

/// A world's population over its generations. Dragging, or the arrow keys, choose the one to look at.
class TimelineChart : public QWidget
{
    Q_OBJECT

public:
    TimelineChart(WorldHistory& history, const WorldMirror& mirror);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    double present() const;
    double xOf(double generation) const;
    void paintPopulation(QPainter& painter, const Timeline& timeline) const;

    WorldHistory& m_history;
    const WorldMirror& m_mirror;
};

} // namespace lifechain
