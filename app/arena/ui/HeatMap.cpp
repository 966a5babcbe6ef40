#include "app/arena/ui/HeatMap.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/ui/ArenaPage.h"
#include "app/arena/ui/Paint.h"
#include "app/widgets/Controls.h"

#include <QMouseEvent>
#include <QScrollBar>

#include <numbers>

namespace lifechain {

HeatMap::HeatMap()
{
    setObjectName("heatMap");
    setAccessibleName(tr("Heat map of the scores of each pair"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Window);
}

void HeatMap::setChallenge(const std::shared_ptr<const ReadChallenge>& challenge)
{
    if (challenge == m_challenge)
        return;
    const bool isAnother = !m_challenge || m_challenge->contract.address() != challenge->contract.address() ||
                           challenge->state.summary.competitors() < count();
    m_challenge = challenge;
    m_order = challenge->state.standings();
    m_least = std::numeric_limits<std::int64_t>::max();
    m_most = std::numeric_limits<std::int64_t>::min();
    for (const Match& match : challenge->state.matches) {
        if (match.played) {
            m_least = std::min({m_least, match.scores[0], match.scores[1]});
            m_most = std::max({m_most, match.scores[0], match.scores[1]});
        }
    }
    if (m_least > m_most)
        m_least = m_most = 0;
    if (isAnother) {
        horizontalScrollBar()->setValue(0);
        verticalScrollBar()->setValue(0);
    }
    fit();
    point(isAnother ? std::nullopt : m_pointed);
}

std::optional<std::pair<std::int64_t, std::int64_t>> HeatMap::scoreRange() const
{
    return m_challenge && m_challenge->state.summary.played > 0 ? std::optional(std::pair(m_least, m_most))
                                                                : std::nullopt;
}

void HeatMap::fit()
{
    const int line = fontMetrics().height();
    m_margin = {std::min(fontMetrics().averageCharWidth() * 21, width() / 3), 0};
    m_nameLength = std::clamp(height() / 4, 2 * line, fontMetrics().averageCharWidth() * 18);
    const int slant = static_cast<int>(m_nameLength * std::numbers::sqrt2 / 2);
    m_margin.setHeight(slant + line);
    const QSize room = size() - m_margin - QSize(slant, 10);
    const int squares = std::max(count(), 1);
    m_square = {std::clamp(room.width() / squares, line, 5 * line),
                std::clamp(room.height() / squares, line, 4 * line)};
    const auto widthOf = [this](std::int64_t score) {
        return fontMetrics().horizontalAdvance(QString::number(score));
    };
    m_showsScores = std::max(widthOf(m_least), widthOf(m_most)) * 0.9 + 4 <= m_square.width();
    const QSize beyond = m_margin + m_square * count() + QSize(slant - line, 0) - viewport()->size();
    horizontalScrollBar()->setRange(0, beyond.width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(m_square.width());
    verticalScrollBar()->setRange(0, beyond.height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(m_square.height());
}

void HeatMap::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

QRect HeatMap::squareAt(QPoint square) const
{
    return {QPoint(m_margin.width() + square.x() * m_square.width() - horizontalScrollBar()->value(),
                   m_margin.height() + square.y() * m_square.height() - verticalScrollBar()->value()),
            m_square};
}

std::optional<QPoint> HeatMap::squareUnder(QPoint position) const
{
    const QPoint offset = position - squareAt({}).topLeft();
    const QPoint square(offset.x() / m_square.width(), offset.y() / m_square.height());
    const bool isInside = position.x() >= m_margin.width() && position.y() >= m_margin.height() &&
                          square.x() < count() && square.y() < count();
    return isInside ? std::optional(square) : std::nullopt;
}

const Match* HeatMap::matchAt(QPoint square) const
{
    return square.x() == square.y()
               ? nullptr
               : &m_challenge->state.match(m_order[square.x()].entrant, m_order[square.y()].entrant);
}

void HeatMap::point(const std::optional<QPoint>& square)
{
    m_pointed = square;
    const Match* match = square ? matchAt(*square) : nullptr;
    QString text = count() < 2
                       ? QString()
                       : tr("What each row scored against each column. Pick a square to see the battle.");
    if (match) {
        const int side = sideOfRow(*square);
        const QString own = ArenaText::name(entrantAt(square->y()).name);
        const QString other = ArenaText::name(entrantAt(square->x()).name);
        const QString score = ArenaText::score(match->scores[side], match->scores[1 - side]);
        text = match->played ? ArenaText::joined({own + "  " + score + "  " + other,
                                                  ArenaText::faults(match->faults[0] + match->faults[1])})
                             : tr("%1 and %2 have not played yet.").arg(own, other);
    }
    viewport()->setCursor(match && match->played ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(text);
    emit pointed(text);
    viewport()->update();
}

void HeatMap::choose()
{
    if (const Match* match = m_pointed ? matchAt(*m_pointed) : nullptr; match && match->played)
        emit chosen(Route::ofBattle(m_challenge->contract.address(), entrantAt(m_pointed->y()).bot,
                                    entrantAt(m_pointed->x()).bot));
}

void HeatMap::mouseMoveEvent(QMouseEvent* event)
{
    if (const auto square = squareUnder(event->pos()); square != m_pointed)
        point(square);
}

void HeatMap::mouseReleaseEvent(QMouseEvent* event)
{
    point(squareUnder(event->pos()));
    if (event->button() == Qt::LeftButton)
        choose();
}

void HeatMap::leaveEvent(QEvent* /*event*/)
{
    if (!hasFocus())
        point({});
}

void HeatMap::keyPressEvent(QKeyEvent* event)
{
    const QPoint step = controls::arrowDirection(event->key());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        choose();
    } else if (step.isNull() || count() == 0) {
        QAbstractScrollArea::keyPressEvent(event);
    } else {
        const QPoint to = m_pointed.value_or(QPoint()) + step;
        point(QPoint(std::clamp(to.x(), 0, count() - 1), std::clamp(to.y(), 0, count() - 1)));
        const QRect box = squareAt(*m_pointed);
        const auto reveal = [](QScrollBar* bar, int before, int after) {
            bar->setValue(bar->value() + std::min(before, 0) + std::max(after, 0));
        };
        reveal(horizontalScrollBar(), box.left() - m_margin.width(), box.right() - viewport()->width());
        reveal(verticalScrollBar(), box.top() - m_margin.height(), box.bottom() - viewport()->height());
    }
}

void HeatMap::paintSquare(QPainter& painter, QPoint square) const
{
    const Colours& set = colours();
    const Match* match = matchAt(square);
    const QRectF box = QRectF(squareAt(square)).adjusted(1, 1, -1, -1);
    painter.setPen(Qt::NoPen);
    if (!match || !match->played) {
        painter.setBrush(match ? set.faint : set.line);
        painter.drawEllipse(box.center(), 1.5, 1.5);
        return;
    }
    const int side = sideOfRow(square);
    const double share = m_most == m_least ? 0.5
                                           : static_cast<double>(match->scores[side] - m_least) /
                                                 static_cast<double>(m_most - m_least);
    const QColor fill = paint::heat(share);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, 3, 3);
    if (match->faults[side] > 0)
        paint::faultCorner(painter, box);
    if (m_showsScores) {
        painter.setPen(qGray(fill.rgb()) > 118 ? Qt::black : Qt::white);
        painter.drawText(box, Qt::AlignCenter, QString::number(match->scores[side]));
    }
}

void HeatMap::paintNames(QPainter& painter, const QRect& squares) const
{
    const double side = std::min({m_square.width() - 2, m_square.height() - 2, fontMetrics().height() + 5});
    painter.setClipRect(m_margin.width(), 0, width(), m_margin.height());
    for (int x = squares.left(); x <= squares.right(); ++x) {
        painter.save();
        painter.translate(QRectF(squareAt({x, 0})).center().x(), m_margin.height() - 6);
        painter.rotate(-45);
        paint::line(painter, QRectF(0, -fontMetrics().height() / 2.0, m_nameLength, fontMetrics().height()),
                    ArenaText::name(entrantAt(x).name),
                    m_pointed && m_pointed->x() == x ? colours().text : colours().muted);
        painter.restore();
    }
    painter.setClipRect(0, m_margin.height(), m_margin.width(), height());
    for (int y = squares.top(); y <= squares.bottom(); ++y) {
        const QRectF row = squareAt({0, y});
        const double pictureAt = m_margin.width() - side - 3;
        paint::avatar(painter, {pictureAt, row.center().y() - side / 2, side, side},
                      avatarOf(entrantAt(y).bot));
        const bool isPointed = m_pointed && m_pointed->y() == y;
        paint::line(painter, {0, row.top(), pictureAt - 6, row.height()}, ArenaText::name(entrantAt(y).name),
                    isPointed ? colours().text : colours().muted, Qt::AlignRight);
    }
}

void HeatMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    if (count() < 2) {
        paint::line(painter, rect(), tr("The map fills in as strategies play each other."), colours().muted,
                    Qt::AlignHCenter);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    const QPoint first(horizontalScrollBar()->value() / m_square.width(),
                       verticalScrollBar()->value() / m_square.height());
    const QRect squares =
        QRect(first, QSize(width() / m_square.width() + 2, height() / m_square.height() + 2)) &
        QRect(0, 0, count(), count());
    paintNames(painter, squares);
    painter.setClipRect(QRect(QPoint(m_margin.width(), m_margin.height()), size()));
    for (int y = squares.top(); y <= squares.bottom(); ++y) {
        for (int x = squares.left(); x <= squares.right(); ++x)
            paintSquare(painter, {x, y});
    }
    if (m_pointed || hasFocus()) {
        painter.setPen(QPen(colours().text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(squareAt(m_pointed.value_or(QPoint())).adjusted(1, 1, -1, -1), 3, 3);
    }
}

} // namespace lifechain
