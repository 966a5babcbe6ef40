#pragma once

#include "app/arena/model/Route.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace lifechain {

/// Two players and their scores as they stand.
class Scoreboard : public QFrame
{
    Q_OBJECT

public:
    struct Player {
        /// Plain text.
        QString name;
        QString detail;
        std::int64_t score = 0;
        /// The avatar's seed. If it is empty, the player's cell shape is drawn instead.
        QByteArray avatar;
        std::optional<Route> place;
    };

    Scoreboard();

    void present(const std::array<Player, 2>& players);

signals:
    void chosen(const lifechain::Route& place);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Side {
        Player player;
        QPushButton* picture = nullptr;
        QLabel* name = nullptr;
        QLabel* detail = nullptr;
        QLabel* score = nullptr;
    };

    std::array<Side, 2> m_sides;
};

} // namespace lifechain
