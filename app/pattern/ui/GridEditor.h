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
    /// Sets the length that an unbounded side gets when it becomes bounded.
    void setUsualSide(int side) { m_usualSide = side; }

signals:
    /// The grid is not validated, and may exceed the size limits.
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
