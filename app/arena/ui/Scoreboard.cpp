#include "app/arena/ui/Scoreboard.h"

#include "app/arena/ui/ArenaPage.h"
#include "app/arena/ui/Paint.h"
#include "app/text/NumberText.h"
#include "app/text/ToolTip.h"
#include "app/widgets/Controls.h"

namespace lifechain {

Scoreboard::Scoreboard()
{
    setProperty("role", "card");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 10);
    for (int index = 0; index < 2; ++index) {
        Side& side = m_sides[index];
        const bool isA = index == 0;
        side.picture = controls::button(
            isA ? "playerA" : "playerB", {}, [this, &side] { emit chosen(Route(*side.player.place)); },
            "picture");
        side.picture->setFixedSize(44, 44);
        side.name = cutLabel(isA ? "nameA" : "nameB", "title");
        side.detail = cutLabel(isA ? "detailA" : "detailB", "muted");
        side.score = controls::label(isA ? "scoreA" : "scoreB", "score");
        side.score->setAlignment(Qt::AlignVCenter | (isA ? Qt::AlignRight : Qt::AlignLeft));
        for (QLabel* label : {side.name, side.detail})
            label->setAlignment(isA ? Qt::AlignLeft : Qt::AlignRight);
        QWidget* words = controls::column({side.name, side.detail}, 0);
        auto* half = new QWidget;
        controls::fillRow(half, {side.picture, {words, 1}, side.score}, 7)
            ->setDirection(isA ? QBoxLayout::LeftToRight : QBoxLayout::RightToLeft);
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(half, 1);
        if (isA)
            layout->addWidget(controls::label("", "muted", " : "));
    }
}

void Scoreboard::present(const std::array<Player, 2>& players)
{
    for (int index = 0; index < 2; ++index) {
        Side& side = m_sides[index];
        side.player = players[index];
        side.name->setText(side.player.name);
        side.name->setToolTip(plainToolTip(side.player.name));
        side.detail->setText(side.player.detail);
        side.score->setText(numberText(side.player.score));
        side.picture->setEnabled(side.player.place.has_value());
        side.picture->setAccessibleName(side.player.name);
    }
    update();
}

void Scoreboard::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < 2; ++index) {
        const Side& side = m_sides[index];
        const QRectF box(side.picture->mapTo(this, QPointF(2, 2)), QSizeF(40, 40));
        if (side.player.avatar.isEmpty()) {
            paint::cell(painter, box.adjusted(7, 7, -7, -7), index, paint::sideColour(index));
            continue;
        }
        paint::avatar(painter, box, side.player.avatar);
        // The symbol that identifies this player in the chart and on the grid.
        const QRectF mark(box.bottomRight() - QPointF(9, 9), QSizeF(11, 11));
        paint::cell(painter, mark.adjusted(-2, -2, 2, 2), index, colours().raised);
        paint::cell(painter, mark, index, paint::sideColour(index));
    }
}

} // namespace lifechain
