#pragma once

#include "app/arena/model/ArenaPageData.h"

#include <QAbstractScrollArea>

namespace lifechain {

/// What each strategy of a challenge scored against each other, in the leaderboard's order. The names stay
/// in view, and only the squares that are in view are drawn.
class HeatMap : public QAbstractScrollArea
{
    Q_OBJECT

public:
    HeatMap();

    void setChallenge(const std::shared_ptr<const ReadChallenge>& challenge);
    /// The lowest and the highest score, if any match has been played.
    std::optional<std::pair<std::int64_t, std::int64_t>> scoreRange() const;
    /// Where the row's score against the column is drawn, in the viewport.
    QRect squareAt(QPoint square) const;

signals:
    void chosen(const lifechain::Route& place);
    /// Describes, in plain text, the square under the pointer or the keyboard cursor.
    void pointed(const QString& description);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int count() const { return static_cast<int>(m_order.size()); }
    const Entrant& entrantAt(int place) const { return m_challenge->state.entrants[m_order[place].entrant]; }
    /// Null on the diagonal.
    const Match* matchAt(QPoint square) const;
    int sideOfRow(QPoint square) const
    {
        return m_order[square.y()].entrant < m_order[square.x()].entrant ? 0 : 1;
    }
    std::optional<QPoint> squareUnder(QPoint position) const;
    void point(const std::optional<QPoint>& square);
    void choose();
    void fit();
    void paintSquare(QPainter& painter, QPoint square) const;
    void paintNames(QPainter& painter, const QRect& squares) const;

    std::shared_ptr<const ReadChallenge> m_challenge;
    std::vector<Standing> m_order;
    std::int64_t m_least = 0;
    std::int64_t m_most = 0;
    /// The space reserved for the row and column names, and the size of one square.
    QSize m_margin;
    QSize m_square;
    /// The length of the columns' names, which slant.
    int m_nameLength = 0;
    bool m_showsScores = false;
    std::optional<QPoint> m_pointed;
};

} // namespace lifechain
