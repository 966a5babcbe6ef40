#include "app/pattern/ui/NamedRuleList.h"

#include "app/widgets/Look.h"
#include "core/rules/NamedRules.h"
#include "core/rules/RuleParser.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace lifechain {
namespace {

constexpr int notationRole = Qt::UserRole;

class NamedRuleDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colours& set = colours();
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (chosen || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(chosen ? set.accentWash : set.hover);
            painter->drawRoundedRect(option.rect, 6, 6);
        }
        const QRect line = option.rect.adjusted(9, 0, -8, 0);
        const QString name = index.data().toString();
        QFont font = option.font;
        font.setWeight(chosen ? QFont::DemiBold : QFont::Normal);
        painter->setFont(font);
        painter->setPen(chosen ? set.accent : set.text);
        painter->drawText(line, Qt::AlignVCenter, name);

        const int room = line.width() - painter->fontMetrics().horizontalAdvance(name) - 6;
        font = option.font;
        font.setPointSizeF(font.pointSizeF() * 0.85);
        painter->setFont(font);
        painter->setPen(set.muted);
        painter->drawText(
            line, Qt::AlignVCenter | Qt::AlignRight,
            painter->fontMetrics().elidedText(index.data(notationRole).toString(), Qt::ElideRight, room));
        painter->restore();
    }
};

} // namespace

NamedRuleList::NamedRuleList()
{
    setObjectName("namedRules");
    setAccessibleName(tr("Named rules"));
    setItemDelegate(new NamedRuleDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    std::string_view previous;
    for (const NamedRule& named : namedRules()) {
        if (std::exchange(previous, named.notation) == named.notation)
            continue;
        auto* row = new QListWidgetItem(QString::fromUtf8(QByteArrayView(named.name)), this);
        row->setData(notationRole, QString::fromUtf8(QByteArrayView(named.notation)));
    }
    setMinimumHeight(count() * sizeHintForRow(0) + 2);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* row) {
        if (row)
            emit chosen(*parseRule(row->data(notationRole).toString().toStdString()));
    });
}

void NamedRuleList::setRule(const Rule& rule)
{
    const QString notation = QString::fromStdString(rule.on({}).toString());
    const QSignalBlocker quiet(this);
    setCurrentIndex(
        model()->match(model()->index(0, 0), notationRole, notation, 1, Qt::MatchExactly).value(0));
}

/// A list that gains the focus makes its first row current, which here would change the rule.
void NamedRuleList::focusInEvent(QFocusEvent* event)
{
    const QModelIndex current = currentIndex();
    const QSignalBlocker quiet(this);
    QListWidget::focusInEvent(event);
    setCurrentIndex(current);
}

} // namespace lifechain
