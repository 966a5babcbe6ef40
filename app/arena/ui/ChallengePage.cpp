#include "app/arena/model/ArenaText.h"
#include "app/arena/model/EditorModel.h"
#include "app/arena/ui/ArenaPages.h"
#include "app/arena/ui/ArenaSheets.h"
#include "app/arena/ui/Discussion.h"
#include "app/arena/ui/EvolutionView.h"
#include "app/arena/ui/HeatLegend.h"
#include "app/arena/ui/HeatMap.h"
#include "app/arena/ui/PageHeader.h"
#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "app/widgets/Controls.h"

#include <QMenu>
#include <QStackedWidget>

namespace lifechain {
namespace {

class ChallengePage : public ArenaPage
{
    Q_DECLARE_TR_FUNCTIONS(ChallengePage)

public:
    ChallengePage(ArenaModel& model, EditorModel& editorModel)
        : ArenaPage(model)
        , m_editorModel(editorModel)
    {
        QLabel* readout = cutLabel("heatReadout", "muted");
        connect(m_map, &HeatMap::pointed, readout, &QLabel::setText);
        connect(m_map, &HeatMap::chosen, &model, &ArenaModel::go);
        m_parts->addWidget(controls::column({{m_map, 1}, m_legend, readout}));
        m_parts->addWidget(m_discussion);
        m_parts->addWidget(m_evolution);
        m_provisional->setToolTip(tr("Until every match is played, strategies rank by their mean score."));
        m_grid->setToolTip(tr("Open a pattern in which each cell plays its neighbours, and copies the best"));
        QWidget* right = controls::column(
            {controls::row({m_showMap, m_showEvolution, m_showComments, m_grid, nullptr, m_counts}),
             m_parts});
        arrange(m_header,
                {{titled(tr("Leaderboard"), {m_leaders}, {m_provisional, m_exclude}), 3}, {right, 7}});
        setFocusProxy(m_map);
    }

    void arrive() override
    {
        if (std::exchange(m_subject, arena().route().subject) == arena().route().subject)
            return;
        showPart(0);
        m_leaders->scrollToTop();
    }

    void refresh() override
    {
        const PageDataPtr pageData = arena().pageData();
        const ChallengeSummary& summary = state().summary;
        RowList::Row heading = rowOf(summary);
        heading.detail = ArenaText::joined({ArenaText::rules(summary.rules), ArenaText::limits(summary)});
        m_header->present(heading, pageData->profileOf(summary.owner));
        m_counts->setText(ArenaText::counts(summary));
        m_play->setText(tr("Play %1 outstanding").arg(numberText(summary.outstanding())));
        m_play->setVisible(summary.outstanding() > 0 && arena().isIdle() && !arena().busyTask());
        m_enter->setEnabled(arena().isIdle());
        m_showComments->setText(
            pageData->comments.empty() ? tr("Comments") : tr("Comments (%1)").arg(pageData->comments.size()));
        m_leaders->setRows(leaders(*pageData));
        m_map->setChallenge(pageData->challenges.front());
        m_legend->setRange(m_map->scoreRange());
        m_provisional->setVisible(state().isProvisional());
        m_exclude->setVisible(arena().isIdle() && !excludable().empty());
        m_grid->setEnabled(!arena().evolution().progress());
        m_discussion->refresh(heading.title);
        if (m_parts->currentWidget() == m_evolution)
            m_evolution->refresh();
    }

private:
    const ChallengeState& state() const { return arena().pageData()->challenges.front()->state; }

    void showPart(int part)
    {
        m_parts->setCurrentIndex(part);
        m_showMap->setChecked(part == 0);
        m_showComments->setChecked(part == 1);
        m_showEvolution->setChecked(part == 2);
        if (part == 2)
            m_evolution->refresh();
    }

    /// Those whom the user may still exclude, as the challenge's owner.
    std::vector<Entrant> excludable() const
    {
        const PageDataPtr pageData = arena().pageData();
        std::vector<Entrant> found;
        if (pageData->me && pageData->me->id == state().summary.owner && pageData->arena->version() > 1)
            std::ranges::copy_if(state().entrants, std::back_inserter(found), [](const Entrant& entrant) {
                return entrant.played == 0 && !entrant.isExcluded;
            });
        return found;
    }

    void offerExclusions()
    {
        auto* menu = new QMenu(this);
        menu->setObjectName("exclusionMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Entrant& entrant : excludable()) {
            const QString flags = ArenaText::flags(arena().pageData()->flags.value(entrant.bot.toString()));
            menu->addAction(ArenaText::joined({buttonText(ArenaText::name(entrant.name)), flags}), this,
                            [this, entrant, challenge = arena().pageData()->challenges.front()->contract] {
                                ArenaSheets::exclude(this, arena(), challenge, entrant);
                            });
        }
        menu->popup(m_exclude->mapToGlobal(m_exclude->rect().bottomLeft()));
    }

    std::vector<RowList::Row> leaders(const ArenaPageData& pageData) const
    {
        const auto standings = state().standings();
        std::vector<RowList::Row> rows;
        for (const Standing& standing : standings) {
            const Entrant& entrant = state().entrants[standing.entrant];
            const double most = state().entrants[standings.front().entrant].meanScore();
            const double least =
                std::ranges::min_element(state().entrants, {}, &Entrant::meanScore)->meanScore();
            // Where scores are negative, the bars start a little below the worst.
            const double floor = std::min(least * 5 / 4, 0.0);
            const int rivals = state().summary.competitors() - 1;
            const QString played =
                entrant.played < rivals ? tr("%1 of %2 played").arg(entrant.played).arg(rivals) : QString();
            rows.push_back(
                {.place = Route::ofStrategy(entrant.bot),
                 .title = ArenaText::name(entrant.name),
                 .detail = ArenaText::joined({ArenaText::flags(pageData.flags.value(entrant.bot.toString())),
                                              ArenaText::faults(entrant.faults), played,
                                              ArenaText::handle(pageData.profileOf(entrant.owner))}),
                 .figure = state().isProvisional()
                               ? localDecimal(QString::number(entrant.meanScore(), 'f', 1))
                               : numberText(entrant.score),
                 .avatar = avatarOf(entrant.bot),
                 .rank = standing.rank,
                 .bar =
                     entrant.played > 0 && most > floor ? (entrant.meanScore() - floor) / (most - floor) : 0,
                 .isOwn = pageData.me && pageData.me->id == entrant.owner});
        }
        for (const Entrant& entrant : state().entrants) {
            if (entrant.isExcluded)
                rows.push_back(
                    {.place = Route::ofStrategy(entrant.bot),
                     .title = ArenaText::name(entrant.name),
                     .detail = ArenaText::joined(
                         {tr("Excluded"), ArenaText::flags(pageData.flags.value(entrant.bot.toString()))}),
                     .avatar = avatarOf(entrant.bot)});
        }
        return rows;
    }

    void offerStrategies()
    {
        const PageDataPtr pageData = arena().pageData();
        const ChallengeSummary& summary = state().summary;
        auto* menu = new QMenu(this);
        menu->setObjectName("strategyMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("Write a New One…"), this, [this, challenge = summary.address] {
            m_editorModel.aimAt(challenge);
            arena().go({Route::Kind::Editor});
        });
        const auto offer = [&](const Candidate& candidate) {
            menu->addAction(buttonText(ArenaText::name(candidate.name)), this,
                            [this, candidate, challenge = summary.address] {
                                ArenaSheets::withProfile(this, arena(), [=, this] {
                                    report(arena().orders()->enter(candidate, challenge));
                                });
                            });
        };
        menu->addSeparator();
        for (const ListedStrategy& own : pageData->state.strategies) {
            if (pageData->me && own.owner == pageData->me->id && own.game == summary.rules.game &&
                !state().entrantAt(own.bot))
                offer({own.name, own.bot});
        }
        menu->addSeparator();
        for (const BuiltInStrategy& builtIn : builtInStrategies(summary.rules.game))
            offer({builtIn.name, {}, builtIn.code()});
        menu->popup(
            m_enter->mapToGlobal(QPoint(m_enter->width() - menu->sizeHint().width(), m_enter->height() + 2)));
    }

    EditorModel& m_editorModel;
    std::optional<Address> m_subject;
    QPushButton* m_enter{
        controls::primaryButton("enterStrategy", tr("Enter a strategy…"), [this] { offerStrategies(); })};
    QPushButton* m_play = controls::button(
        "playMatches", {}, [this] { arena().orders()->matches().play(arena().route().subject); });
    PageHeader* m_header{
        new PageHeader(arena(), {controls::link("exportResults", tr("Export CSV…"),
                                                [this] { ArenaSheets::exportCsv(this, arena()); }),
                                 controls::link("shareChallenge", tr("Web page…"),
                                                [this] { emit arena().workspace().webPageWanted(); }),
                                 m_play, m_enter})};
    RowList* m_leaders{
        makeList("leaderboard", tr("Leaderboard"), tr("No strategy has entered yet. Be the first."))};
    QLabel* m_counts = cutLabel("challengeCounts", "caption");
    HeatMap* m_map = new HeatMap;
    HeatLegend* m_legend = new HeatLegend;
    EvolutionView* m_evolution = new EvolutionView(arena());
    QLabel* m_provisional{controls::label("provisional", "draft", tr("Provisional"))};
    QPushButton* m_exclude{controls::link("excludeStrategy", tr("Exclude…"), [this] { offerExclusions(); })};
    QPushButton* m_grid{controls::link("playOnGrid", tr("Play on the grid"), [this] {
        arena().evolution().openOnGrid(arena().pageData()->challenges.front());
    })};
    QPushButton* m_showEvolution{
        controls::segment("showEvolution", tr("Evolution"), [this] { showPart(2); })};
    Discussion* m_discussion = new Discussion(arena());
    QPushButton* m_showMap{controls::segment("showHeatMap", tr("Heat map"), [this] { showPart(0); })};
    QPushButton* m_showComments = controls::segment("showComments", {}, [this] { showPart(1); });
    QStackedWidget* m_parts = new QStackedWidget;
};

} // namespace

ArenaPage* makeChallengePage(ArenaModel& arena, EditorModel& editorModel)
{
    return new ChallengePage(arena, editorModel);
}

} // namespace lifechain
