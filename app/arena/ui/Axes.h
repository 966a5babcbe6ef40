#pragma once

#include <QPainter>

namespace lifechain {

/// A chart's two scales, with round ticks, and where values fall between them.
class Axes
{
public:
    struct Scale {
        double least = 0;
        double most = 1;
        /// Shown beside the axis.
        QString title;
        /// Follows each tick's number.
        QString unit;
    };

    /// The plot is what is left of `box` once the ticks and titles have their room.
    Axes(const QRectF& box, const QFontMetrics& metrics, Scale across, Scale up);

    const QRectF& plot() const { return m_plot; }
    QPointF pointAt(double x, double y) const;
    double valueAcrossAt(double x) const;
    void paint(QPainter& painter) const;

private:
    Scale m_across;
    Scale m_up;
    QRectF m_box;
    QRectF m_plot;
    int m_line;
};

} // namespace lifechain
