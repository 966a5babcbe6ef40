#include "app/analysis/ui/ObjectList.h"

#include "app/analysis/ui/CellsPicture.h"
#include "app/text/ToolTip.h"
#include "app/widgets/Look.h"
#include "app/widgets/RowsModel.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace lifechain {

class ObjectList::Rows : public RowsModel<Row>
{
public:
    using RowsModel::RowsModel;

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Row& row = at(index);
        if (role == Qt::ToolTipRole)
            return plainToolTip(row.title + '\n' + row.detail.left(80));
        return role == Qt::DisplayRole ? QStringList{row.title, row.figure, row.detail}.join("; ")
                                       : QVariant();
    }
};

class ObjectList::Delegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Row& row = static_cast<const Rows*>(index.model())->at(index);
        painter->save();
        if ((option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) != 0) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen((option.state & QStyle::State_HasFocus) != 0 ? QPen(colours().accent)
                                                                         : Qt::NoPen);
            painter->setBrush(colours().hover);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        }
        const int side = option.rect.height() - 6;
        paintCellsPicture(*painter, {option.rect.topLeft() + QPoint(3, 3), QSize(side, side)}, row.picture);

        const QFontMetrics& metrics = option.fontMetrics;
        QRect line(option.rect.left() + side + 12, option.rect.top() + 6, option.rect.width() - side - 18,
                   metrics.height());
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        const int figureWidth = QFontMetrics(bold).horizontalAdvance(row.figure) + 8;
        painter->setPen(colours().text);
        painter->drawText(line, Qt::AlignLeft,
                          metrics.elidedText(row.title, Qt::ElideRight, line.width() - figureWidth));
        painter->setFont(bold);
        painter->drawText(line, Qt::AlignRight, row.figure);
        line.translate(0, metrics.height());
        painter->setFont(option.font);
        painter->setPen(colours().muted);
        painter->drawText(line, Qt::AlignLeft, metrics.elidedText(row.detail, Qt::ElideRight, line.width()));
        painter->restore();
    }
};

ObjectList::ObjectList(const char* name, const QString& accessibleName)
    : ClickList(name, accessibleName)
    , m_rows(new Rows(this))
{
    setModel(m_rows);
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
}

void ObjectList::setRows(std::vector<Row> rows)
{
    m_rows->replace(std::move(rows));
}

} // namespace lifechain
