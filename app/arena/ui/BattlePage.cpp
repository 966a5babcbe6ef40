#include "app/arena/model/ArenaText.h"
#include "app/arena/model/BattleMoment.h"
#include "app/arena/model/EditorModel.h"
#include "app/arena/ui/ArenaPages.h"
#include "app/arena/ui/BattleNotes.h"
#include "app/arena/ui/Comments.h"
#include "app/arena/ui/DuelGrid.h"
#include "app/arena/ui/LensPane.h"
#include "app/arena/ui/MoveTape.h"
#include "app/arena/ui/PageHeader.h"
#include "app/arena/ui/ScoreChart.h"
#include "app/arena/ui/Scoreboard.h"
#include "app/text/NumberText.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"

#include <QShortcut>
#include <QSlider>

namespace lifechain {
namespace {

class BattlePage : public ArenaPage
{
    Q_DECLARE_TR_FUNCTIONS(BattlePage)

public:
    BattlePage(ArenaModel& model, EditorModel& editorModel)
        : ArenaPage(model)
        , m_editorModel(editorModel)
        , m_replay(model.replay())
    {
        const auto toggle = [this] { m_replay.setRunning(!m_replay.isRunning()); };
        m_play = controls::iconButton("playBattle", "start", tr("Replay or pause (Space)"), toggle);
        m_slider->setObjectName("battleTurn");
        m_slider->setAccessibleName(tr("Turn"));
        new QShortcut(Qt::Key_Space, m_slider, toggle, Qt::WidgetShortcut);
        setFocusProxy(m_slider);

        auto* stage = new QWidget;
        m_stage = controls::fillColumn(stage, {{m_tape, 5}, {m_grid, 3}, {m_chart, 2}}, 12);
        QWidget* left = controls::column({controls::row({m_challenge, m_rules, nullptr}),
                                          m_board,
                                          {stage, 1},
                                          m_caption,
                                          controls::row({m_play, m_slider})});
        arrange(nullptr,
                {{left, 7}, {controls::column({{m_spending, 2}, {m_findings, 3}, {m_talk, 8}}, 10), 3}});

        connect(m_board, &Scoreboard::chosen, &model, &ArenaModel::go);
        connect(m_slider, &QSlider::valueChanged, &m_replay, &Replay::seek);
        connect(m_tape, &MoveTape::sought, &m_replay, &Replay::seek);
        connect(m_chart, &ScoreChart::sought, &m_replay, &Replay::seek);
        connect(m_gasChart, &ScoreChart::sought, this, &BattlePage::seekTurn);
        connect(m_notes, &BattleNotes::chosen, this, [this](int turn, int line) {
            seekTurn(turn);
            m_faultLine = line;
            m_toSource->setText(tr("Go to line %1").arg(line));
            m_toSource->setVisible(line > 0);
        });
        connect(&m_replay, &Replay::changed, this, &BattlePage::showMoment);
    }

    void arrive() override { m_battle.reset(); }

    void refresh() override
    {
        const bool isSparring = arena().route().kind == Route::Kind::Sparring;
        m_talk->setVisible(!isSparring);
        m_challenge->setVisible(!isSparring);
        if (!isSparring) {
            m_comments->refresh();
            m_lens->refresh();
        }
        if (m_battle)
            return;
        m_notes->clear();
        m_gas.clear();
        isSparring ? takeBout() : takeMatch();
        m_spending->setVisible(isSparring);
        m_findings->setVisible(isSparring || m_notes->count() > 0);
        m_noNotes->setVisible(m_notes->count() == 0);
        m_toSource->hide();
        const bool isDuel = m_battle->rules.game == Game::Duel;
        m_rules->setText(
            ArenaText::joined({isSparring ? tr("Sparring") : QString(), ArenaText::rules(m_battle->rules)}));
        m_tape->setVisible(!isDuel);
        m_tape->setTurns(m_battle->turns);
        m_grid->setVisible(isDuel);
        m_stage->setDirection(isDuel ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        m_chart->setPoints(isDuel ? tr("Cells, over both games") : tr("Running scores"),
                           isDuel ? tr("Move") : tr("Turn"), BattleMoment::course(*m_battle));
        m_replay.load(BattleMoment::lastPosition(*m_battle));
    }

private:
    void takeMatch()
    {
        const PageDataPtr pageData = arena().pageData();
        const ChallengeState& state = pageData->challenges.front()->state;
        m_battle = *pageData->battle;
        m_challenge->setText(buttonText(ArenaText::name(state.summary.name)));
        for (int side = 0; side < 2; ++side) {
            const Entrant& entrant = state.entrants[m_battle->match.entrants[side]];
            m_players[side] = {ArenaText::name(entrant.name),
                               ArenaText::handle(pageData->profileOf(entrant.owner)), 0,
                               avatarOf(entrant.bot), Route::ofStrategy(entrant.bot)};
            m_notes->addFaults(pageData->faults[side], m_players[side].name);
        }
    }

    void takeBout()
    {
        const Bout& bout = m_editorModel.bouts().at(arena().route().bout);
        m_battle = bout.battle;
        m_players = {{{m_editorModel.sparrer(), tr("Yours")},
                      {ArenaText::name(bout.opponent), bout.opponentAddress ? tr("Entrant") : tr("Built in"),
                       0, avatarOf(bout)}}};
        m_notes->addFaults(bout.faults);
        m_notes->addLogs(bout.logs);
        m_gas = bout.gas;
        std::vector<ScoreChart::Point> points;
        for (const MoveGas& move : m_gas) {
            // A duel's first game may end early, and the moves that it lacks count as none.
            points.resize(move.turn);
            points.back() = {move.used, move.offered};
        }
        m_gasChart->setPoints(tr("Used, and allowed (dashed)"), tr("Turn"), std::move(points), 1);
    }

    /// The position at which side A's move of that turn is shown.
    int positionOf(int turn) const
    {
        if (m_battle->games.empty())
            return turn;
        const int turns = m_battle->rules.turns;
        return turn <= turns
                   ? 2 * (turn - 1)
                   : static_cast<int>(m_battle->games[0].positions.size()) + 2 * (turn - 1 - turns) + 1;
    }

    void seekTurn(int turn) { m_replay.seek(positionOf(turn)); }

    void showGas(int position)
    {
        const auto later = std::ranges::upper_bound(
            m_gas, position, {}, [this](const MoveGas& move) { return positionOf(move.turn); });
        const MoveGas move = later == m_gas.begin() ? MoveGas() : *std::prev(later);
        m_gasChart->setPosition(move.turn);
        m_gasCaption->setText(move.turn == 0 ? QString()
                                             : tr("Turn %1 used %2 of %3")
                                                   .arg(numberText(move.turn), numberText(move.used),
                                                        numberText(move.offered)));
    }

    void showMoment()
    {
        if (!m_battle)
            return;
        const int position = m_replay.position();
        const auto moment = BattleMoment::at(*m_battle, position, {m_players[0].name, m_players[1].name});
        auto players = m_players;
        for (int side = 0; side < 2; ++side) {
            players[side].score = moment.scores[side];
            players[side].detail = ArenaText::joined(
                {players[side].detail, moment.game ? tr("cells: %1").arg(moment.cells(side)) : QString(),
                 ArenaText::faults(moment.faults[side])});
        }
        m_board->present(players);
        m_caption->setText(moment.caption);
        m_tape->setPosition(position);
        m_chart->setPosition(position);
        showGas(position);
        if (moment.game) {
            m_grid->setScene({.board = moment.game->board(),
                              .mover = moment.game->mover(),
                              .picks = cellsOf(moment.move.value_or(DuelMove())),
                              .isSwapped = moment.record->firstSide == 1});
        }
        m_play->setIcon(lineIcon(m_replay.isRunning() ? "stop" : "start", &Colours::accent));
        const QSignalBlocker quiet(m_slider);
        m_slider->setMaximum(m_replay.length());
        m_slider->setValue(position);
        m_slider->setAccessibleDescription(moment.caption);
    }

    EditorModel& m_editorModel;
    Replay& m_replay;
    std::optional<Battle> m_battle;
    std::array<Scoreboard::Player, 2> m_players;
    QPushButton* m_challenge = controls::link(
        "battleChallenge", {}, [this] { arena().go(Route::ofChallenge(arena().route().subject)); });
    QLabel* m_rules = cutLabel("battleRules", "muted");
    Scoreboard* m_board = new Scoreboard;
    QBoxLayout* m_stage = nullptr;
    MoveTape* m_tape = new MoveTape;
    DuelGrid* m_grid = new DuelGrid("replayGrid");
    ScoreChart* m_chart = new ScoreChart("scoreChart");
    /// For a sparring match.
    std::vector<MoveGas> m_gas;
    int m_faultLine = 0;
    ScoreChart* m_gasChart = new ScoreChart("gasChart");
    QLabel* m_gasCaption = cutLabel("gasCaption", "muted");
    QWidget* m_spending{titled(tr("Gas"), {m_gasChart, m_gasCaption})};
    BattleNotes* m_notes = new BattleNotes;
    QLabel* m_noNotes{
        controls::paragraph("noNotes", tr("It made no fault. What it writes with console.log shows here."))};
    QPushButton* m_toSource = controls::link("faultLine", {}, [this] {
        arena().go({Route::Kind::Editor});
        emit m_editorModel.revealed(m_faultLine);
    });
    QWidget* m_findings{
        controls::column({titled(tr("Faults and logs"), {m_noNotes}, {m_toSource}), {m_notes, 1}}, 0)};
    QLabel* m_caption = cutLabel("battleCaption", "");
    QToolButton* m_play = nullptr;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    Comments* m_comments = new Comments(arena());
    LensPane* m_lens = new LensPane(arena());
    QPushButton* m_share{
        controls::link("shareBattle", tr("Web page…"), [this] { emit arena().workspace().webPageWanted(); })};
    QWidget* m_talk{
        controls::column({{titled(tr("Comments"), {m_comments}, {m_share, copyLinkButton(arena())}), 1},
                          {titled(tr("On Lens"), {m_lens}), 1}})};
};

} // namespace

ArenaPage* makeBattlePage(ArenaModel& arena, EditorModel& editorModel)
{
    return new BattlePage(arena, editorModel);
}

} // namespace lifechain
