#include "app/arena/model/ArenaText.h"
#include "app/arena/ui/ArenaPages.h"
#include "app/arena/ui/ArenaSheets.h"
#include "app/arena/ui/LensSheets.h"
#include "app/arena/ui/PageHeader.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Look.h"

namespace lifechain {
namespace {

class ProfilePage : public ArenaPage
{
    Q_DECLARE_TR_FUNCTIONS(ProfilePage)

public:
    explicit ProfilePage(ArenaModel& model)
        : ArenaPage(model)
    {
        arrange(m_header, {{titled(tr("Strategies"), {m_strategies}), 5},
                           {titled(tr("Challenges"), {m_challenges}), 5},
                           {controls::column({titled(tr("Followers"), {m_followers}),
                                              titled(tr("Following"), {m_following})}),
                            4}});
    }

    void refresh() override
    {
        const PageDataPtr pageData = arena().pageData();
        const Profile& profile = pageData->profile;
        const auto claim = pageData->lensClaimOf(profile);
        const QString lensName = arena().lens().nameOf(claim);
        RowList::Row heading = rowOf(profile);
        heading.detail = ArenaText::joined(
            {lensName.isEmpty() ? QString() : tr("%1 on Lens").arg(lensName),
             claim && arena().lens().isRefuted(*claim) ? tr("Lens does not confirm its link") : QString(),
             tr("Owned by %1").arg(profile.owner.toString())});
        m_header->present(heading);
        const bool isMe = pageData->me && pageData->me->id == profile.id;
        m_lookUp->setVisible(claim && !arena().lens().hasAskedAbout(*claim));
        m_lens->setVisible(isMe);
        m_lens->setEnabled(arena().poster().task().isEmpty());
        m_lens->setText(claim ? tr("Unlink from Lens") : tr("Link to Lens…"));
        m_switch->setVisible(isMe);
        m_switch->setEnabled(arena().isIdle());
        m_follow->setVisible(!isMe);
        m_follow->setText(isFollowed() ? tr("Unfollow") : tr("Follow"));
        setStyleProperty(m_follow, "role", isFollowed() ? "" : "primary");

        m_strategies->setRows(rowsOf(pageData->state.strategies, profile.id));
        m_challenges->setRows(rowsOf(pageData->state.challenges, profile.id));
        m_followers->setRows(rowsOf(pageData->follows.followers));
        std::vector<RowList::Row> followed = rowsOf(pageData->follows.following);
        for (const Address& subject : pageData->followedSubjects)
            followed.push_back(rowOf(subject));
        m_following->setRows(std::move(followed));
    }

private:
    template <typename Thing>
    std::vector<RowList::Row> rowsOf(const std::vector<Thing>& things, ProfileId owner) const
    {
        std::vector<RowList::Row> rows;
        for (auto thing = things.rbegin(); thing != things.rend(); ++thing) {
            if (thing->owner == owner)
                rows.push_back(rowOf(*thing));
        }
        return rows;
    }

    std::vector<RowList::Row> rowsOf(const std::vector<Profile>& people) const
    {
        std::vector<RowList::Row> rows;
        rows.reserve(people.size());
        for (const Profile& person : people)
            rows.push_back(rowOf(person));
        return rows;
    }

    bool isFollowed() const
    {
        const PageDataPtr pageData = arena().pageData();
        return pageData->me &&
               std::ranges::count(pageData->follows.followers, pageData->me->id, &Profile::id) > 0;
    }

    void follow()
    {
        ArenaSheets::withProfile(this, arena(),
                                 [this, profile = arena().pageData()->profile, follows = !isFollowed()] {
                                     report(arena().orders()->follow(profile, follows));
                                 });
    }

    std::optional<LensClaim> lensClaim() const
    {
        return arena().pageData()->lensClaimOf(arena().pageData()->profile);
    }

    QPushButton* m_lookUp{controls::link("lookUpOnLens", tr("Look up on Lens"),
                                         [this] { arena().lens().lookUp(*lensClaim()); })};
    QPushButton* m_lens = controls::button("linkLens", {}, [this] {
        lensClaim() ? LensSheets::unlink(arena()) : LensSheets::link(this, arena());
    });
    QPushButton* m_follow = controls::button("followProfile", {}, [this] { follow(); });
    QPushButton* m_switch{controls::button("switchProfile", tr("Switch profile…"),
                                           [this] { ArenaSheets::chooseProfile(this, arena()); })};
    PageHeader* m_header = new PageHeader(arena(), {m_lookUp, m_lens, m_follow, m_switch});
    RowList* m_strategies{makeList("profileStrategies", tr("Strategies"), tr("None yet."))};
    RowList* m_challenges{makeList("profileChallenges", tr("Challenges"), tr("None yet."))};
    RowList* m_followers{makeList("followers", tr("Followers"), tr("Nobody yet."))};
    RowList* m_following{makeList("following", tr("Following"), tr("Nobody yet."))};
};

} // namespace

ArenaPage* makeProfilePage(ArenaModel& arena)
{
    return new ProfilePage(arena);
}

} // namespace lifechain
