#include "app/arena/ui/MoveTape.h"

#include "app/arena/ui/Paint.h"

#include <QMouseEvent>

namespace lifechain {
namespace {

/// In multiples of the pitch.
constexpr double bandHeight = 2.7;
constexpr int legendHeight = 24;

} // namespace

MoveTape::MoveTape()
{
    setObjectName("moveTape");
    setAccessibleName(tr("Both players' moves"));
    setMinimumHeight(80);
}

void MoveTape::setTurns(std::vector<DilemmaTurn> turns)
{
    m_turns = std::move(turns);
    update();
}

void MoveTape::setPosition(int position)
{
    m_position = position;
    update();
}

int MoveTape::turnsInBand(int pitch) const
{
    // One column is for the players' symbols. Bands of whole tens are easy to count.
    const int room = std::max(width() / pitch - 1, 1);
    return room < 10 ? room : room / 10 * 10;
}

int MoveTape::pitch() const
{
    int pitch = 40;
    const auto bands = [&] {
        return (static_cast<int>(m_turns.size()) + turnsInBand(pitch) - 1) / turnsInBand(pitch);
    };
    while (pitch > 2 && bands() * bandHeight * pitch > height() - legendHeight)
        --pitch;
    return pitch;
}

QRectF MoveTape::placeOf(int turn, int pitch) const
{
    const int inBand = turnsInBand(pitch);
    const int band = turn / inBand;
    const double step = static_cast<double>(width() - pitch - 2) / inBand;
    return {pitch + turn % inBand * step, legendHeight + 2 + band * bandHeight * pitch, step, 2.0 * pitch};
}

void MoveTape::mousePressEvent(QMouseEvent* event)
{
    const int size = pitch();
    for (int turn = 0; turn < std::ssize(m_turns); ++turn) {
        if (placeOf(turn, size).contains(event->position()))
            emit sought(turn + 1);
    }
}

void MoveTape::paintLegend(QPainter& painter) const
{
    const QStringList kinds{tr("Cooperates"), tr("Defects"), tr("Fault, counted as defecting")};
    double x = 0;
    for (int kind = 0; kind < kinds.size(); ++kind) {
        paint::move(painter, {x, 1, 14, 14}, kind > 0, kind == 2);
        const int advance = fontMetrics().horizontalAdvance(kinds[kind]) + 14;
        paint::line(painter, {x + 17, 0, static_cast<double>(advance), 16}, kinds[kind], colours().muted);
        x += 17 + advance;
    }
}

void MoveTape::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    const int size = pitch();
    const QSizeF mark(size, size);
    for (int turn = 0; turn < std::ssize(m_turns); ++turn) {
        const QRectF place = placeOf(turn, size);
        if (turn + 1 == m_position) {
            painter.setPen(colours().muted);
            painter.setBrush(colours().hover);
            painter.drawRoundedRect(place.adjusted(-0.5, -1, 0.5, 1), 4, 4);
        }
        for (int side = 0; side < 2; ++side) {
            const QRectF box(QPointF(place.center().x() - size / 2.0, place.top() + side * size), mark);
            if (turn % turnsInBand(size) == 0)
                paint::cell(painter, {0, box.top() + size * 0.3, size * 0.4, size * 0.4}, side,
                            paint::sideColour(side));
            if (turn < m_position)
                paint::move(painter, box, m_turns[turn].defected[side], m_turns[turn].faulted[side]);
            else
                paint::cell(painter, {box.center() - QPointF(1.2, 1.2), QSizeF(2.4, 2.4)}, 1,
                            colours().border);
        }
    }
}

} // namespace lifechain
