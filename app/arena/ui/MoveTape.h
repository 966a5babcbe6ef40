#pragma once

#include "chain/arena/Battle.h"

#include <QWidget>

namespace lifechain {

/// Every move of a dilemma: side A's over side B's, in bands that wrap like lines of text.
class MoveTape : public QWidget
{
    Q_OBJECT

public:
    MoveTape();

    void setTurns(std::vector<DilemmaTurn> turns);
    /// How many turns are shown.
    void setPosition(int position);

signals:
    void sought(int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The largest spacing of marks, in pixels, at which all turns fit.
    int pitch() const;
    int turnsInBand(int pitch) const;
    /// The rectangle that holds both players' marks for a turn.
    QRectF placeOf(int turn, int pitch) const;
    void paintLegend(QPainter& painter) const;

    std::vector<DilemmaTurn> m_turns;
    int m_position = 0;
};

} // namespace lifechain
