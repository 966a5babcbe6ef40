#include "app/arena/model/ArenaText.h"
#include "app/arena/ui/ArenaPages.h"
#include "app/arena/ui/ArenaSheets.h"
#include "app/widgets/Controls.h"

#include <ranges>

namespace lifechain {
namespace {

class HomePage : public ArenaPage
{
    Q_DECLARE_TR_FUNCTIONS(HomePage)

public:
    explicit HomePage(ArenaModel& model)
        : ArenaPage(model)
    {
        m_tournament->setToolTip(tr("Add a challenge of each game, played out by the built-in strategies"));
        arrange(nullptr,
                {{controls::column({{titled(tr("Challenges"), {m_challenges}, {m_tournament, m_new}), 1},
                                    {titled(tr("News"), {m_news}), 1}}),
                  8},
                 {titled(tr("Strategies"), {m_strategies}), 5},
                 {titled(tr("People"), {m_people}), 4}});
    }

    void refresh() override
    {
        const PageDataPtr pageData = arena().pageData();
        const ArenaState& state = pageData->state;
        std::vector<RowList::Row> rows;
        for (const ChallengeSummary& one : std::views::reverse(state.challenges)) {
            rows.push_back(rowOf(one));
            rows.back().figure = ArenaText::game(one.rules.game);
            if (one.outstanding() > 0)
                rows.back().bar = static_cast<double>(one.played) / one.matches();
        }
        m_challenges->setRows(std::exchange(rows, {}));
        for (const ListedStrategy& one : std::views::reverse(state.strategies))
            rows.push_back(rowOf(one));
        m_strategies->setRows(std::exchange(rows, {}));
        for (const auto& entry : state.profiles)
            rows.push_back(rowOf(entry.second));
        m_people->setRows(std::exchange(rows, {}));
        // Another page's data has no news, and this page is shown with it until its own has been read.
        if (pageData->place.kind == Route::Kind::Home)
            showNews(pageData->news);
        m_new->setEnabled(arena().isIdle());
        m_tournament->setEnabled(arena().isIdle() && !arena().busyTask());
        m_tournament->setVisible(arena().mayUseLocalChain());
    }

private:
    void showNews(const std::vector<NewsItem>& news)
    {
        constexpr std::size_t mostShown = 100;
        std::vector<RowList::Row> rows;
        for (const NewsItem& item : std::span(news).first(std::min(news.size(), mostShown))) {
            const RowList::Row about = item.action == NewsItem::Action::FollowedProfile
                                           ? rowOf(item.followed)
                                           : rowOf(item.subject.contract);
            rows.push_back({.place = about.place,
                            .title = ArenaText::handle(item.actor),
                            .detail = ArenaText::when(item.time),
                            .avatar = avatarOf(item.actor),
                            .body = ArenaText::news(item, about.title)});
        }
        m_news->setRows(std::move(rows));
    }

    void create()
    {
        ArenaSheets::withProfile(this, arena(), [this] { ArenaSheets::createChallenge(this, arena()); });
    }

    RowList* m_challenges{makeList("challenges", tr("Challenges"), {}, RowList::Look::Cards)};
    RowList* m_strategies{makeList("strategies", tr("Strategies"), tr("None has been deployed yet."))};
    RowList* m_news{makeList("news", tr("News"),
                             tr("Follow a profile, a challenge or a world, and its news shows here."))};
    RowList* m_people{makeList("people", tr("People"), {})};
    QPushButton* m_new{controls::link("newChallenge", tr("New challenge…"), [this] { create(); })};
    QPushButton* m_tournament{
        controls::link("startTournament", tr("Run a tournament"), [this] { arena().runTournament(); })};
};

} // namespace

ArenaPage* makeHomePage(ArenaModel& arena)
{
    return new HomePage(arena);
}

} // namespace lifechain
