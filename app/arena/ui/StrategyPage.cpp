#include "app/arena/model/ArenaText.h"
#include "app/arena/model/DuelTable.h"
#include "app/arena/ui/ArenaPages.h"
#include "app/arena/ui/Comments.h"
#include "app/arena/ui/PageHeader.h"
#include "app/text/NumberText.h"
#include "app/widgets/Controls.h"

#include <QRandomGenerator>

namespace lifechain {
namespace {

class StrategyPage : public ArenaPage
{
    Q_DECLARE_TR_FUNCTIONS(StrategyPage)

public:
    StrategyPage(ArenaModel& model, DuelTable& table)
        : ArenaPage(model)
        , m_table(table)
    {
        arrange(m_header, {{titled(tr("Challenges"), {m_challenges}), 4},
                           {titled(tr("Battles"), {m_battles}), 5},
                           {titled(tr("Comments"), {m_comments}), 5}});
    }

    void refresh() override
    {
        const PageDataPtr pageData = arena().pageData();
        RowList::Row heading = rowOf(strategy());
        heading.detail =
            ArenaText::joined({ArenaText::flags(pageData->flags.value(strategy().bot.toString())),
                               ArenaText::game(strategy().game), strategy().bot.toString()});
        m_header->present(heading, pageData->profileOf(strategy().owner));
        m_duel->setVisible(strategy().game == Game::Duel && !m_table.opponents().empty());

        std::vector<RowList::Row> challenges;
        std::vector<RowList::Row> battles;
        for (const auto& challenge : pageData->challenges) {
            const ChallengeState& state = challenge->state;
            const auto own = state.entrantAt(strategy().bot);
            for (const Standing& standing : own ? state.standings() : std::vector<Standing>()) {
                if (standing.entrant == *own) {
                    challenges.push_back(rowOf(state.summary));
                    challenges.back().detail =
                        tr("Place %1 of %2").arg(standing.rank).arg(state.summary.competitors());
                    if (state.isProvisional())
                        challenges.back().detail =
                            ArenaText::joined({challenges.back().detail, tr("provisional")});
                    challenges.back().figure = numberText(state.entrants[*own].score);
                } else if (state.match(*own, standing.entrant).played) {
                    battles.push_back(battleRow(state, *own, standing.entrant));
                }
            }
        }
        m_challenges->setRows(std::move(challenges));
        m_battles->setRows(std::move(battles));
        m_comments->refresh();
    }

private:
    const ListedStrategy& strategy() const
    {
        return *arena().pageData()->strategyAt(arena().route().subject);
    }

    static RowList::Row battleRow(const ChallengeState& state, int own, int other)
    {
        const Match& match = state.match(own, other);
        const int side = own < other ? 0 : 1;
        const Entrant& rival = state.entrants[other];
        return {.place = Route::ofBattle(state.summary.address, state.entrants[own].bot, rival.bot),
                .title = ArenaText::name(rival.name),
                .detail =
                    ArenaText::joined({ArenaText::outcome(match, side), ArenaText::name(state.summary.name)}),
                .figure = ArenaText::score(match.scores[side], match.scores[1 - side]),
                .avatar = avatarOf(rival.bot)};
    }

    void duel()
    {
        m_table.start(QRandomGenerator::global()->generate(), strategy());
        arena().go({Route::Kind::Duel});
    }

    DuelTable& m_table;
    QPushButton* m_duel{controls::primaryButton("duelStrategy", tr("Play against it"), [this] { duel(); })};
    QPushButton* m_source{controls::button("showSource", tr("Source"),
                                           [this] { arena().go({Route::Kind::Source, strategy().bot}); })};
    PageHeader* m_header = new PageHeader(arena(), {m_source, m_duel});
    RowList* m_challenges{makeList("strategyChallenges", tr("Challenges"), tr("It has entered none."))};
    RowList* m_battles{makeList("strategyBattles", tr("Battles"), tr("It has not played yet."))};
    Comments* m_comments = new Comments(arena());
};

} // namespace

ArenaPage* makeStrategyPage(ArenaModel& arena, DuelTable& table)
{
    return new StrategyPage(arena, table);
}

} // namespace lifechain
