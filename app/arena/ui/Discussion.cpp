#include "app/arena/ui/Discussion.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/ui/ArenaSheets.h"
#include "app/arena/ui/Comments.h"
#include "app/arena/ui/LensPane.h"

namespace lifechain {

Discussion::Discussion(ArenaModel& arena)
    : m_arena(arena)
    , m_followers(cutLabel("subjectFollowers", "muted"))
    , m_follow(controls::button("followSubject", {}, [this] { follow(); }))
    , m_comments(new Comments(arena))
    , m_lens(new LensPane(arena))
{
    QWidget* onChain = ArenaPage::titled(tr("On the chain"), {m_comments});
    QWidget* onLens = ArenaPage::titled(tr("On Lens"), {m_lens});
    for (QWidget* side : {onChain, onLens})
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    controls::fillColumn(this,
                         {controls::row({m_follow, {m_followers, 1}}, 10),
                          {controls::row({{onChain, 1}, {onLens, 1}}, 20), 1}},
                         8);
}

void Discussion::refresh(const QString& name)
{
    m_name = name;
    QStringList handles;
    for (const Profile& follower : m_arena.pageData()->followers)
        handles << ArenaText::handle(follower);
    m_followers->setText(
        !m_arena.pageData()->arena ? tr("To read its comments, join an arena under Gallery ▸ Arenas.")
        : handles.empty()
            ? tr("Nobody follows it yet.")
            : tr("Followers (%1): %2").arg(QString::number(handles.size()), handles.mid(0, 30).join(", ")));
    m_follow->setText(isFollowed() ? tr("Unfollow") : tr("Follow"));
    m_comments->refresh();
    m_lens->refresh();
}

bool Discussion::isFollowed() const
{
    const PageDataPtr pageData = m_arena.pageData();
    return pageData->me && std::ranges::count(pageData->followers, pageData->me->id, &Profile::id) > 0;
}

void Discussion::follow()
{
    ArenaSheets::withProfile(
        this, m_arena, [this, subject = m_arena.route().subject, name = m_name, follows = !isFollowed()] {
            if (const auto begun = m_arena.orders()->follow(subject, name, follows); !begun)
                m_arena.setNotice(Notice::of(begun.error()));
        });
}

} // namespace lifechain
