#include "app/arena/ui/BattleNotes.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/model/FaultText.h"
#include "app/text/errors/ErrorText.h"
#include "app/widgets/Icons.h"

namespace lifechain {

BattleNotes::BattleNotes()
{
    setObjectName("battleNotes");
    setAccessibleName(tr("Faults and logs"));
    setProperty("role", "objects");
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const auto choose = [this](const QListWidgetItem* item) {
        const QPoint place = item->data(Qt::UserRole).toPoint();
        emit chosen(place.x(), place.y());
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void BattleNotes::addFaults(const std::vector<FaultDetail>& faults, const QString& name)
{
    for (const auto& [first, text] : FaultText::grouped(faults)) {
        auto* item = new QListWidgetItem(lineIcon("warning", &Colours::warning),
                                         ArenaText::joined({name, text}), this);
        item->setData(Qt::UserRole, QPoint(first.turn, first.place.file.isEmpty() ? first.place.line : 0));
    }
}

void BattleNotes::addLogs(const std::vector<LogLine>& logs)
{
    for (const auto& [turn, text] : logs)
        (new QListWidgetItem(tr("Turn %1: %2").arg(QString::number(turn), printable(text)), this))
            ->setData(Qt::UserRole, QPoint(turn, 0));
}

} // namespace lifechain
