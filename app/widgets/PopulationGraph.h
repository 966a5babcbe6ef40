#pragma once

#include "core/base/BigInt.h"

#include <QWidget>

#include <vector>

namespace lifechain {

/// Population over generations. Dragging, or the arrow keys, choose the generation to look at.
class PopulationGraph : public QWidget
{
    Q_OBJECT

public:
    struct Reading {
        /// Relative to the plot's first generation.
        double generation = 0;
        double population = 0;
        bool edited = false;
        bool disputed = false;
    };
    struct Plot {
        BigInt first;
        BigInt last;
        BigInt shown;
        /// Oldest first.
        std::vector<Reading> readings;
    };

    PopulationGraph();

    void setPlot(Plot plot);

signals:
    void chosen(const lifechain::BigInt& generation);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF area() const;
    double xOf(double generation) const;
    void paintReadings(QPainter& painter) const;
    void choose(const BigInt& generation);

    Plot m_plot;
};

} // namespace lifechain
