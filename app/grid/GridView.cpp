#include "app/grid/GridView.h"

#include "app/render/FrameRenderer.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPointer>

#include <cmath>

namespace lifechain {
namespace {

// Cell sizes, in logical pixels.
constexpr int openingCell = 16;
constexpr int largestFittedCell = 32;

QPoint arrowDirection(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return {-1, 0};
    case Qt::Key_Right:
        return {1, 0};
    case Qt::Key_Up:
        return {0, -1};
    case Qt::Key_Down:
        return {0, 1};
    default:
        return {};
    }
}

} // namespace

GridView::GridView(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
{
    setObjectName("grid");
    setAccessibleName(tr("Grid"));
    setAccessibleDescription(
        tr("Arrow keys pan. Shift with an arrow key moves to a cell, and D toggles it."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    updateCursor();
    connect(&document, &Document::frameChanged, this, qOverload<>(&QWidget::update));
}

QPointF GridView::centreOf(const Point& cell) const
{
    const double half = m_viewport.dotPixels() / 2.0;
    return (m_viewport.pixelOf(cell) + QPointF(half, half)) / devicePixelRatioF();
}

void GridView::setTool(Tool tool)
{
    m_tool = tool;
    updateCursor();
    update();
}

void GridView::zoom(int steps)
{
    m_viewport.zoom(steps, underMouse() ? m_lastPixel : middle());
    viewportChanged();
}

void GridView::fit()
{
    m_document.extent([self = QPointer(this)](const Rect& area) {
        if (self)
            self->showArea(area, largestFittedCell);
    });
}

void GridView::paintEvent(QPaintEvent*)
{
    // Moving to a screen of another scale changes the pixels without a resize.
    matchSize();
    const FramePtr frame = m_document.frame();
    const Region& region = frame->sample.region;
    // A frame for another zoom is about to be replaced; until then the last picture stays.
    if (region.shift == m_viewport.shift())
        renderFrame(m_canvas, *frame, {m_viewport.pixelOf(region.topLeft), m_viewport.dotPixels()}, m_theme);

    QPainter painter(this);
    const double ratio = devicePixelRatioF();
    painter.scale(1 / ratio, 1 / ratio);
    painter.drawImage(0, 0, m_canvas);

    if (m_reachedByTab && hasFocus()) {
        painter.setPen(QPen(QColor(m_theme.live), 2 * ratio));
        painter.drawRect(m_canvas.rect());
    }
    const int side = m_viewport.dotPixels();
    const auto area = frame->rule.grid().extent();
    if (m_pointed && m_tool == Tool::Draw && side >= 4 && (!area || area->contains(*m_pointed))) {
        painter.setOpacity(0.55);
        painter.setPen(QPen(QColor(m_theme.pointer), std::round(ratio)));
        painter.drawRect(QRect(m_viewport.pixelOf(*m_pointed) - QPoint(1, 1), QSize(side, side)));
    }
}

void GridView::resizeEvent(QResizeEvent*)
{
    matchSize();
}

void GridView::showEvent(QShowEvent*)
{
    matchSize();
    if (std::exchange(m_shownBefore, true)) {
        viewportChanged();
        return;
    }
    showArea({0, 0, 1, 1}, openingCell);
    m_document.extent([self = QPointer(this)](const Rect& area) {
        if (self)
            self->showArea(area, openingCell);
    });
}

void GridView::hideEvent(QHideEvent*)
{
    // A grid that is hidden in mid-drag never hears of the release.
    m_gesture = Gesture::None;
    // A pattern that runs out of sight need not be drawn.
    m_document.setRegion({});
}

void GridView::mousePressEvent(QMouseEvent* event)
{
    if (m_gesture != Gesture::None)
        return;
    pointAt(devicePixel(event->position()));
    m_gesture = Gesture::Panning;
    if (event->button() == Qt::LeftButton && m_tool == Tool::Draw && canDrawAt(*m_pointed)) {
        m_gesture = Gesture::Drawing;
        m_document.beginStroke(*m_pointed);
    }
    updateCursor();
}

void GridView::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint pixel = devicePixel(event->position());
    const Point cell = m_viewport.cellAt(pixel);
    if (m_gesture == Gesture::Drawing && m_pointed && cell != *m_pointed && m_viewport.shift() == 0)
        m_document.extendStroke(cellsBetween(*m_pointed, cell));
    if (m_gesture == Gesture::Panning) {
        m_viewport.pan(pixel - m_lastPixel);
        viewportChanged();
    }
    pointAt(pixel);
}

void GridView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        m_gesture = Gesture::None;
    updateCursor();
}

void GridView::wheelEvent(QWheelEvent* event)
{
    m_wheelRemainder += event->angleDelta().y();
    const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
    if (steps == 0)
        return;
    const QPoint pixel = devicePixel(event->position());
    m_viewport.zoom(steps, pixel);
    viewportChanged();
    pointAt(pixel);
}

void GridView::leaveEvent(QEvent*)
{
    m_pointed.reset();
    update();
    emit moved();
}

void GridView::focusInEvent(QFocusEvent* event)
{
    m_reachedByTab = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    update();
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    const QPoint direction = arrowDirection(event->key());
    if (!direction.isNull() && event->modifiers().testFlag(Qt::ShiftModifier)) {
        movePointedCell(direction);
    } else if (!direction.isNull()) {
        m_viewport.pan(-direction * std::max(m_viewport.dotPixels(), m_viewport.size().height() / 12));
        viewportChanged();
    } else if (event->key() == Qt::Key_D && event->modifiers() == Qt::NoModifier) {
        movePointedCell({});
        if (canDrawAt(*m_pointed))
            m_document.beginStroke(*m_pointed);
    } else {
        QWidget::keyPressEvent(event);
    }
}

QPoint GridView::devicePixel(QPointF position) const
{
    const QPointF exact = position * devicePixelRatioF();
    return {static_cast<int>(std::floor(exact.x())), static_cast<int>(std::floor(exact.y()))};
}

QPoint GridView::middle() const
{
    return {m_viewport.size().width() / 2, m_viewport.size().height() / 2};
}

void GridView::matchSize()
{
    const double ratio = devicePixelRatioF();
    const QSize pixels(static_cast<int>(std::ceil(width() * ratio)),
                       static_cast<int>(std::ceil(height() * ratio)));
    if (pixels == m_viewport.size())
        return;
    m_viewport.resize(pixels);
    m_canvas = QImage(pixels, QImage::Format_RGB32);
    m_canvas.fill(m_theme.ground);
    viewportChanged();
}

void GridView::showArea(const Rect& area, int largestCell)
{
    m_viewport.fit(area, static_cast<int>(largestCell * devicePixelRatioF()));
    viewportChanged();
}

void GridView::viewportChanged()
{
    m_document.setRegion(m_viewport.region());
    updateCursor();
    update();
    emit moved();
}

void GridView::pointAt(QPoint pixel)
{
    m_lastPixel = pixel;
    const Point cell = m_viewport.cellAt(pixel);
    if (m_pointed == cell)
        return;
    m_pointed = cell;
    update();
    emit moved();
}

void GridView::movePointedCell(QPoint cells)
{
    const bool inView = m_pointed && m_viewport.visibleCells().contains(*m_pointed);
    const Point from = inView ? *m_pointed : m_viewport.cellAt(middle());
    m_pointed = Point{from.x + cells.x(), from.y + cells.y()};
    if (!m_viewport.visibleCells().contains(*m_pointed))
        m_viewport.pan(-cells * m_viewport.dotPixels());
    viewportChanged();
}

bool GridView::canDrawAt(const Point& cell)
{
    if (m_viewport.shift() > 0) {
        m_document.tell(Notice::info(tr("Zoom in to draw: each pixel now covers several cells.")));
        return false;
    }
    const auto area = m_document.frame()->rule.grid().extent();
    return !area || area->contains(cell);
}

void GridView::updateCursor()
{
    if (m_gesture == Gesture::Panning)
        setCursor(Qt::ClosedHandCursor);
    else
        setCursor(m_tool == Tool::Pan || m_viewport.shift() > 0 ? Qt::OpenHandCursor : Qt::CrossCursor);
}

} // namespace lifechain
