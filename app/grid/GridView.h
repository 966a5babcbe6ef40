#pragma once

#include "app/grid/Viewport.h"
#include "app/model/Document.h"
#include "app/render/GridTheme.h"

#include <QImage>
#include <QWidget>

namespace lifechain {

/// Shows a document's newest frame, and turns the pointer and keys into strokes and view changes.
class GridView : public QWidget
{
    Q_OBJECT

public:
    /// What the left button does. The others always pan.
    enum class Tool { Draw, Pan };

    explicit GridView(Document& document, QWidget* parent = nullptr);

    const Viewport& viewport() const { return m_viewport; }
    /// The cell under the pointer, or the one that the keyboard has moved to.
    const std::optional<Point>& pointedCell() const { return m_pointed; }
    /// In the widget's own coordinates.
    QPointF centreOf(const Point& cell) const;

    void setTool(Tool tool);
    /// About the pointer if it is over the grid, and otherwise about the middle.
    void zoom(int steps);
    void fit();

signals:
    /// The viewport or the pointed cell has changed.
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Drawing, Panning };

    QPoint devicePixel(QPointF position) const;
    QPoint middle() const;
    void matchSize();
    void showArea(const Rect& area, int largestCell);
    void viewportChanged();
    void pointAt(QPoint pixel);
    void movePointedCell(QPoint cells);
    bool canDrawAt(const Point& cell);
    void updateCursor();

    Document& m_document;
    GridTheme m_theme;
    Viewport m_viewport;
    QImage m_canvas;
    Tool m_tool = Tool::Draw;
    Gesture m_gesture = Gesture::None;
    QPoint m_lastPixel;
    std::optional<Point> m_pointed;
    /// Wheel movement that has not yet added up to a zoom step.
    int m_wheelRemainder = 0;
    bool m_shownBefore = false;
    bool m_reachedByTab = false;
};

} // namespace lifechain
