#include "app/arena/ui/RowList.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/ui/Paint.h"
#include "app/text/ToolTip.h"
#include "app/widgets/Controls.h"
#include "app/widgets/RowsModel.h"

#include <QStyledItemDelegate>

namespace lifechain {

class RowList::Rows : public RowsModel<Row>
{
public:
    using RowsModel::RowsModel;

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Row& row = at(index);
        if (role == Qt::ToolTipRole)
            return plainToolTip(row.title + '\n' + row.detail);
        if (role != Qt::DisplayRole)
            return {};
        return ArenaText::joined({row.rank > 0 ? QString::number(row.rank) : QString(), row.title, row.figure,
                                  row.detail, row.body});
    }
};

class RowList::Delegate : public QStyledItemDelegate
{
public:
    Delegate(RowList& list, Look look)
        : QStyledItemDelegate(&list)
        , m_list(list)
        , m_isCard(look == Look::Cards)
        , m_padding(m_isCard ? 15 : 6)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Row& row = m_list.m_rows->at(index);
        const int line = option.fontMetrics.height();
        const QRect room(0, 0, m_list.viewport()->width() - 2 * (line + m_padding) - textGap, 0);
        const int below =
            row.body.isEmpty()
                ? line
                : option.fontMetrics.boundingRect(room, wrapping(option, row), row.body).height() + 4;
        return {0, line + below + 2 * m_padding + (row.bar ? barRoom : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Row& row = m_list.m_rows->at(index);
        const Colours& set = colours();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintGround(*painter, option, row);
        const int height = option.fontMetrics.height();
        QRectF room = option.rect.marginsRemoved({m_padding, m_padding, m_padding, m_padding});
        if (row.rank > 0) {
            painter->setFont(paint::bold(option.font));
            paint::line(*painter, {room.topLeft(), QSizeF(height * 1.7, 2 * height)},
                        QString::number(row.rank), row.rank == 1 ? set.warning : set.muted, Qt::AlignHCenter);
            room.setLeft(room.left() + height * 1.7 + 4);
        }
        const QRectF picture(room.topLeft(), QSizeF(2 * height, 2 * height));
        if (row.icon.isEmpty())
            paint::avatar(*painter, picture, row.avatar);
        else
            paint::emblem(*painter, picture, row.icon);
        room.setLeft(picture.right() + textGap);

        QRectF line(room.topLeft(), QSizeF(room.width(), height));
        const bool isComment = !row.body.isEmpty();
        painter->setFont(isComment ? option.font : paint::bold(option.font));
        const QString& figure = isComment ? row.detail : row.figure;
        const int figureWidth = painter->fontMetrics().horizontalAdvance(figure) + 8;
        paint::line(*painter, line, figure, isComment ? set.muted : set.text, Qt::AlignRight);
        painter->setFont(m_isCard || isComment ? paint::bold(option.font) : option.font);
        paint::line(*painter, line.adjusted(0, 0, -figureWidth, 0), row.title, set.text);
        painter->setFont(option.font);
        line.translate(0, height);
        if (isComment)
            painter->drawText(room.adjusted(0, height + 2, 0, 0), wrapping(option, row), row.body);
        else
            paint::line(*painter, line, row.detail, set.muted);
        if (row.bar) {
            const QRectF track(room.left(), room.bottom() - 2, room.width(), 3);
            painter->setPen(Qt::NoPen);
            painter->setBrush(set.line);
            painter->drawRoundedRect(track, 1.5, 1.5);
            painter->setBrush(set.accent);
            painter->drawRoundedRect(QRectF(track.topLeft(), QSizeF(track.width() * *row.bar, 3)), 1.5, 1.5);
        }
        painter->restore();
    }

private:
    static constexpr int textGap = 10;
    static constexpr int barRoom = 5;

    /// Words are broken only if one of them is too long for a line.
    int wrapping(const QStyleOptionViewItem& option, const Row& row) const
    {
        const int room = m_list.viewport()->width() - 2 * (option.fontMetrics.height() + m_padding) - textGap;
        const bool fits =
            option.fontMetrics.boundingRect({0, 0, room, 0}, Qt::TextWordWrap, row.body).width() <= room;
        return fits ? Qt::TextWordWrap : Qt::TextWrapAnywhere;
    }

    void paintGround(QPainter& painter, const QStyleOptionViewItem& option, const Row& row) const
    {
        const Colours& set = colours();
        const bool hasFocus = (option.state & QStyle::State_HasFocus) != 0;
        const bool isPointed = (option.state & QStyle::State_MouseOver) != 0;
        painter.setPen(hasFocus ? QPen(set.accent) : m_isCard ? QPen(set.line) : Qt::NoPen);
        painter.setBrush(isPointed   ? set.hover
                         : row.isOwn ? set.accentWash
                         : m_isCard  ? set.raised
                                     : Qt::transparent);
        const double inset = m_isCard ? 3.5 : 0.5;
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, inset, -0.5, -inset), 8, 8);
    }

    const RowList& m_list;
    bool m_isCard;
    int m_padding;
};

RowList::RowList(const char* name, const QString& accessibleName, QString whenEmpty, Look look)
    : ClickList(name, accessibleName)
    , m_rows(new Rows(this))
    , m_whenEmpty(std::move(whenEmpty))
{
    setModel(m_rows);
    setItemDelegate(new Delegate(*this, look));
    setResizeMode(Adjust);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit chosen(Route(m_rows->at(index).place)); });
}

void RowList::setRows(std::vector<Row> rows)
{
    if (rows == m_rows->all())
        return;
    m_rows->replace(std::move(rows));
    scheduleDelayedItemsLayout();
}

void RowList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_rows->rowCount({}) > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colours().muted);
    painter.drawText(viewport()->rect().adjusted(0, 6, -6, 0), Qt::TextWordWrap, m_whenEmpty);
}

} // namespace lifechain
