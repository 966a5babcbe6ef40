#include "app/arena/ui/PageHeader.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/ui/Paint.h"
#include "app/text/ToolTip.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lifechain {
namespace {

constexpr int headerPicture = 44;

} // namespace

PageHeader::PageHeader(ArenaModel& arena, std::initializer_list<QWidget*> actions)
    : m_title(cutLabel("pageTitle", "sheetTitle"))
    , m_facts(cutLabel("pageFacts", "muted"))
    , m_owner(controls::link("pageOwner", {}, [this, &arena] { arena.go(Route::ofProfile(m_ownerId)); }))
{
    QWidget* words = controls::column({controls::row({m_title, m_owner, nullptr}), m_facts}, 1);
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* layout =
        controls::fillRow(this, {{words, 1}, copyLinkButton(arena)}, -1, {headerPicture + 12, 0, 0, 0});
    for (QWidget* action : actions)
        layout->addWidget(action);
    setMinimumHeight(headerPicture);
}

void PageHeader::present(const RowList::Row& row, const std::optional<Profile>& owner)
{
    m_row = row;
    m_title->setText(row.title);
    m_facts->setText(row.detail);
    m_facts->setToolTip(plainToolTip(row.detail));
    m_owner->setVisible(owner.has_value());
    if (owner) {
        m_ownerId = owner->id;
        m_owner->setText(buttonText(ArenaText::handle(*owner)));
    }
    update();
}

void PageHeader::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF box(0, (height() - headerPicture) / 2.0, headerPicture, headerPicture);
    if (m_row.icon.isEmpty())
        paint::avatar(painter, box, m_row.avatar);
    else
        paint::emblem(painter, box, m_row.icon);
}

QPushButton* copyLinkButton(ArenaModel& arena)
{
    QPushButton* button = controls::link("copyArenaLink", PageHeader::tr("Copy link"), [] {});
    button->setIcon(lineIcon("link", &Colours::accent));
    QObject::connect(button, &QPushButton::clicked, button, [button, &arena] {
        if (const auto link = arena.link())
            QGuiApplication::clipboard()->setText(link->toString());
        button->setIcon(lineIcon("tick", &Colours::accent));
        QTimer::singleShot(1200, button, [button] { button->setIcon(lineIcon("link", &Colours::accent)); });
    });
    return button;
}

} // namespace lifechain
