#include "app/wallet/ui/TransactionSection.h"

#include "app/wallet/ui/TransactionSheet.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"

#include <QAction>
#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QListView>
#include <QPainter>
#include <QScrollBar>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace lifechain {
namespace {

struct StateMark {
    const char* icon;
    QColor Colours::* colour;
};

StateMark markOf(TransactionEntry::State state)
{
    switch (state) {
    case TransactionEntry::State::Mined:
        return {"done", &Colours::accent};
    case TransactionEntry::State::Included:
        return {"done", &Colours::muted};
    case TransactionEntry::State::Reverted:
    case TransactionEntry::State::Refused:
    case TransactionEntry::State::NotSent:
        return {"failure", &Colours::failure};
    case TransactionEntry::State::Declined:
    case TransactionEntry::State::Cancelled:
    case TransactionEntry::State::Replaced:
        return {"close", &Colours::muted};
    case TransactionEntry::State::Unknown:
    case TransactionEntry::State::Dropped:
        return {"warning", &Colours::warning};
    default:
        return {"pending", &Colours::muted};
    }
}

class TransactionDelegate : public QStyledItemDelegate
{
public:
    TransactionDelegate(const TransactionLog& log, QListView* list)
        : QStyledItemDelegate(list)
        , m_log(log)
        , m_list(*list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int lineHeight = option.fontMetrics.height();
        const TransactionEntry& entry = m_log.entry(index.row());
        return {0, lineHeight + 12 +
                       (wraps(index) ? std::max(lineHeight, qCeil(reasonOf(entry).size().height()))
                                     : lineHeight)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const TransactionEntry& entry = m_log.entry(index.row());
        const StateMark mark = markOf(entry.state);
        const int lineHeight = option.fontMetrics.height();
        const QRect first(option.rect.left() + 26, option.rect.top() + 5, option.rect.width() - 30,
                          lineHeight);
        painter->save();
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect, colours().hover);
        lineIcon(mark.icon, mark.colour).paint(painter, {option.rect.left(), first.center().y() - 8, 18, 18});
        painter->setPen(colours().text);
        const int room =
            first.width() - option.fontMetrics.horizontalAdvance(TransactionLog::stateText(entry)) - 10;
        painter->drawText(first, Qt::AlignLeft,
                          option.fontMetrics.elidedText(m_log.titleText(entry), Qt::ElideRight, room));
        painter->setPen(colours().*mark.colour);
        painter->drawText(first, Qt::AlignRight, TransactionLog::stateText(entry));
        painter->setPen(colours().muted);
        const QRect second = first.translated(0, lineHeight + 1);
        if (wraps(index))
            painter->drawStaticText(second.topLeft(), reasonOf(entry));
        else
            painter->drawText(second, Qt::AlignLeft,
                              option.fontMetrics.elidedText(TransactionLog::detailText(entry), Qt::ElideRight,
                                                            first.width()));
        painter->restore();
    }

private:
    /// Recent rows wrap their problem text. Old ones leave it to the tool tip, to keep a long list fast.
    bool wraps(const QModelIndex& index) const
    {
        constexpr int recentRows = 50;
        const TransactionEntry& entry = m_log.entry(index.row());
        return index.row() < recentRows && !entry.receipt && !entry.problem.isEmpty();
    }

    QStaticText reasonOf(const TransactionEntry& entry) const
    {
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QStaticText reason(entry.problem);
        reason.setTextFormat(Qt::PlainText);
        reason.setTextOption(wrapping);
        // Always reserve the scroll bar's width, so that rows do not reflow when it appears.
        reason.setTextWidth(m_list.contentsRect().width() - m_list.verticalScrollBar()->sizeHint().width() -
                            30);
        reason.prepare({}, m_list.font());
        return reason;
    }

    const TransactionLog& m_log;
    const QListView& m_list;
};

/// Hides other accounts' rows. The newest of the rest are always whole, even if the panel then has to scroll.
void fitToRows(QListView& list, const TransactionLog& log)
{
    constexpr int leastRows = 3;
    int height = 2;
    for (int row = 0, shown = 0; row < log.rowCount(); ++row) {
        if (list.isRowHidden(row) == log.isShown(row))
            list.setRowHidden(row, !log.isShown(row));
        if (log.isShown(row) && ++shown <= leastRows)
            height += list.sizeHintForRow(row);
    }
    list.doItemsLayout();
    list.setMinimumHeight(height);
}

} // namespace

TransactionSection::TransactionSection(TransactionLog& log, NetworkModel& network)
{
    auto* list = new QListView;
    list->setObjectName("transactions");
    list->setAccessibleName(tr("Transactions"));
    list->setModel(&log);
    list->setItemDelegate(new TransactionDelegate(log, list));
    list->setResizeMode(QListView::Adjust);
    list->setWordWrap(true);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    const auto fitRows = [list, &log] { fitToRows(*list, log); };
    connect(&log, &QAbstractItemModel::dataChanged, list, fitRows);
    connect(&log, &QAbstractItemModel::rowsInserted, list, fitRows);
    connect(&log, &QAbstractItemModel::modelReset, list, fitRows);

    const auto openDetails = [list, &log, &network] {
        // A style may report one click both as a click and as an activation.
        const auto* shown = list->window()->findChild<TransactionSheet*>();
        if (const int row = list->currentIndex().row();
            row >= 0 && log.entry(row).hash && !(shown && shown->isVisible()))
            new TransactionSheet(list, log.entry(row), network.link());
    };
    connect(list, &QListView::clicked, list, openDetails);
    connect(list, &QListView::activated, list, openDetails);
    list->addAction(tr("Show Details"), list, openDetails);

    auto* copyHash = new QAction(tr("Copy Transaction Hash"), list);
    connect(copyHash, &QAction::triggered, list, [list, &log] {
        if (const int row = list->currentIndex().row(); row >= 0 && log.entry(row).hash)
            QGuiApplication::clipboard()->setText(toHex(*log.entry(row).hash));
    });
    list->addAction(copyHash);
    auto* explore = new QAction(tr("View in the Block Explorer"), list);
    const auto page = [list, &log]() -> std::optional<QUrl> {
        const int row = list->currentIndex().row();
        return row >= 0 && log.entry(row).hash ? log.entry(row).network.pageOf(*log.entry(row).hash)
                                               : std::nullopt;
    };
    connect(explore, &QAction::triggered, list, [page] { QDesktopServices::openUrl(*page()); });
    const auto offerPage = [explore, page] { explore->setVisible(page().has_value()); };
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, explore, offerPage);
    connect(&log, &QAbstractItemModel::dataChanged, explore, offerPage);
    connect(&log, &QAbstractItemModel::modelReset, explore, offerPage);
    offerPage();
    list->addAction(explore);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);

    QWidget* hint = controls::column(
        {controls::paragraph("",
                             tr("Each edit and step of a world will be listed here, with its gas and cost.")),
         nullptr});
    const auto queueButton = [&network](const char* name, const QString& text,
                                        const std::function<void(TransactionQueue&)>& act,
                                        bool (TransactionQueue::*isPossible)() const) {
        QPushButton* button =
            controls::link(name, text, [&network, act] { act(network.link()->transactions()); });
        button->hide();
        connect(&network, &PanelModel::changed, button, [button, &network, isPossible] {
            button->setVisible(network.link() && (network.link()->transactions().*isPossible)());
        });
        return button;
    };
    const auto replacing = [](JournalEntry::Purpose purpose) {
        return [purpose](TransactionQueue& queue) { queue.replace(purpose); };
    };
    setHeading(tr("Transactions"),
               {queueButton("resendTransaction", tr("Resend"), &TransactionQueue::resend,
                            &TransactionQueue::canResend),
                queueButton("speedUp", tr("Speed up"), replacing(JournalEntry::Purpose::Faster),
                            &TransactionQueue::canSpeedUp),
                queueButton("cancelTransaction", tr("Cancel"), replacing(JournalEntry::Purpose::Cancel),
                            &TransactionQueue::canCancel)});
    setProperty("role", {});
    add({{hint, 1}, {list, 1}});
    list->hide();
    connect(&log, &QAbstractItemModel::rowsInserted, this, [hint, list] {
        hint->hide();
        list->show();
    });
}

} // namespace lifechain
