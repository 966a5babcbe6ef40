#pragma once

#include "core/rules/Grid.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QSpinBox;

namespace lifechain {

/// The shape of the grid, with its size, shift and twist.
class GridEditor : public QWidget
{
    Q_OBJECT

public:
    GridEditor();

    void setGrid(const Grid& grid);
    /// The size that a side takes when it is first given an edge.
    void setUsualSide(int side) { m_usualSide = side; }

signals:
    /// It may be past the limits.
    void chosen(const lifechain::Grid& grid);

private:
    void chooseKind(Grid::Kind kind);
    void chooseMeasures();

    Grid m_grid;
    int m_usualSide = 0;
    QButtonGroup* m_kinds;
    QSpinBox* m_width;
    QLabel* m_times;
    QSpinBox* m_height;
    QLabel* m_edgesCaption;
    QComboBox* m_edges;
    QLabel* m_shiftCaption;
    QSpinBox* m_shift;
    QWidget* m_measures;
    QLabel* m_sentence;
};

} // namespace lifechain
