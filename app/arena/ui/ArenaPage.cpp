#include "app/arena/ui/ArenaPage.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/ui/Paint.h"
#include "app/widgets/Controls.h"

namespace lifechain {
namespace {

class CutLabel : public QLabel
{
public:
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }
    QSize sizeHint() const override { return QLabel::sizeHint() + QSize(2, 0); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paint::line(painter, rect(), text(), palette().color(foregroundRole()),
                    alignment() & Qt::AlignHorizontal_Mask);
    }
};

} // namespace

ArenaPage::ArenaPage(ArenaModel& arena)
    : m_arena(arena)
{
}

void ArenaPage::report(const Result<>& begun) const
{
    if (!begun)
        m_arena.setNotice(Notice::of(begun.error()));
}

RowList* ArenaPage::makeList(const char* name, const QString& title, const QString& whenEmpty,
                             RowList::Look look) const
{
    auto* list = new RowList(name, title, whenEmpty, look);
    connect(list, &RowList::chosen, &m_arena, &ArenaModel::go);
    return list;
}

QWidget* ArenaPage::titled(const QString& title, std::initializer_list<QWidget*> widgets,
                           std::initializer_list<QWidget*> links)
{
    QWidget* heading = controls::row({controls::label("", "heading", title.toUpper()), nullptr}, 0);
    heading->setMinimumHeight(24);
    for (QWidget* link : links)
        heading->layout()->addWidget(link);
    QBoxLayout* layout = controls::fillColumn(new QWidget, {heading}, 5);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == *widgets.begin() ? 1 : 0);
    return layout->parentWidget();
}

void ArenaPage::arrange(QWidget* top, std::initializer_list<std::pair<QWidget*, int>> columns)
{
    QBoxLayout* layout = controls::fillColumn(this, {}, 10, {18, 12, 18, 12});
    if (top)
        layout->addWidget(top);
    auto* body = new QHBoxLayout;
    body->setSpacing(20);
    for (const auto& [column, share] : columns) {
        column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        body->addWidget(column, share);
    }
    layout->addLayout(body, 1);
}

RowList::Row ArenaPage::rowOf(const ChallengeSummary& challenge) const
{
    return {.place = Route::ofChallenge(challenge.address),
            .title = ArenaText::name(challenge.name),
            .detail = ArenaText::joined({ArenaText::counts(challenge),
                                         ArenaText::handle(m_arena.pageData()->profileOf(challenge.owner))}),
            .icon = gameKeyword(challenge.rules.game)};
}

RowList::Row ArenaPage::rowOf(const ListedStrategy& strategy) const
{
    return {.place = Route::ofStrategy(strategy.bot),
            .title = ArenaText::name(strategy.name),
            .detail = ArenaText::joined({ArenaText::game(strategy.game),
                                         ArenaText::handle(m_arena.pageData()->profileOf(strategy.owner))}),
            .avatar = avatarOf(strategy.bot)};
}

RowList::Row ArenaPage::rowOf(const Profile& profile) const
{
    return {.place = Route::ofProfile(profile.id),
            .title = ArenaText::handle(profile),
            .detail = ArenaText::joined({m_arena.lens().nameOf(m_arena.pageData()->lensClaimOf(profile)),
                                         profile.owner.toShortString()}),
            .avatar = avatarOf(profile)};
}

RowList::Row ArenaPage::rowOf(const Address& subject) const
{
    if (const ChallengeSummary* challenge = m_arena.pageData()->challengeAt(subject))
        return rowOf(*challenge);
    if (const ListedStrategy* strategy = m_arena.pageData()->strategyAt(subject))
        return rowOf(*strategy);
    const QString name = m_arena.pageData()->worldNames.value(subject.toString());
    return {.place = Route::ofWorld(subject),
            .title = name.isEmpty() ? ArenaText::world(subject) : printable(name),
            .detail = subject.toString(),
            .icon = "world"};
}

QByteArray avatarOf(const Address& bot)
{
    return charsOf(bot.bytes).toByteArray();
}

QByteArray avatarOf(const Profile& profile)
{
    return profile.label().toUtf8();
}

QByteArray avatarOf(const Bout& bout)
{
    return bout.opponentAddress ? avatarOf(*bout.opponentAddress) : bout.opponentId.toUtf8();
}

QString buttonText(const QString& text)
{
    constexpr qsizetype longest = 28;
    return QString(text.size() > longest ? text.left(longest - 1) + "…" : text).replace('&', "&&");
}

QLabel* cutLabel(const char* name, const char* role)
{
    auto* label = new CutLabel;
    label->setObjectName(name);
    label->setProperty("role", role);
    label->setTextFormat(Qt::PlainText);
    return label;
}

} // namespace lifechain
