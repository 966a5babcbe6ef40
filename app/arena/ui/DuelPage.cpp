#include "app/arena/model/ArenaText.h"
#include "app/arena/model/BattleMoment.h"
#include "app/arena/model/DuelTable.h"
#include "app/arena/ui/ArenaPages.h"
#include "app/arena/ui/DuelGrid.h"
#include "app/arena/ui/ScoreChart.h"
#include "app/arena/ui/Scoreboard.h"
#include "app/widgets/Controls.h"
#include "app/widgets/NoticeView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QRandomGenerator>

namespace lifechain {
namespace {

class DuelPage : public ArenaPage
{
    Q_DECLARE_TR_FUNCTIONS(DuelPage)

public:
    DuelPage(ArenaModel& model, DuelTable& table)
        : ArenaPage(model)
        , m_table(table)
    {
        m_grid->setFocusPolicy(Qt::StrongFocus);
        m_grid->setAccessibleDescription(tr("Arrows move, Space picks a cell, and Enter plays the move."));
        setFocusProxy(m_grid);
        m_second->setObjectName("moveSecond");
        m_opponent->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

        QWidget* left = controls::column({m_board, m_grid});
        QWidget* right = controls::column(
            {controls::row({m_opponent, controls::button("newDuel", tr("New game"), [this] { start(); })}),
             m_second,
             m_noStrategies,
             m_status,
             m_hint,
             m_notice,
             controls::row({m_play, m_takeBack, m_retry}),
             m_last,
             {m_chart, 1},
             controls::paragraph(
                 "", tr("A generation of Life follows each move, and a newborn takes the colour of "
                        "most of its parents. Dots will be born; hollow cells will die. The edges "
                        "wrap. Most cells at the end wins."))},
            10);
        arrange(nullptr, {{left, 3}, {right, 2}});

        connect(m_grid, &DuelGrid::picked, &table, &DuelTable::pick);
        connect(m_grid, &DuelGrid::confirmed, &table, &DuelTable::playDraft);
        connect(m_opponent, &QComboBox::activated, this, &DuelPage::start);
        connect(m_second, &QCheckBox::clicked, this, &DuelPage::start);
        connect(&table, &PanelModel::changed, this, &DuelPage::refresh);
    }

    void refresh() override
    {
        listOpponents();
        const DuelGame& game = m_table.game();
        const DuelRecord& record = m_table.record();
        const auto draft = m_table.draft();
        const bool isTurn = m_table.awaitsPerson();
        DuelGrid::Scene scene{game.board(), game.mover(), m_table.picks()};
        if (isTurn)
            scene.next = game.boardWith(draft.value_or(DuelMove())).next();
        std::array<Scoreboard::Player, 2> players;
        for (int player = 0; player < 2; ++player) {
            players[player] = {m_table.playerName(player),
                               scene.next ? tr("next: %1").arg(scene.next->population(player)) : QString(),
                               game.board().population(player)};
        }
        m_board->present(players);
        m_grid->setScene(std::move(scene));
        m_chart->setPoints(tr("Cells"), tr("Move"), BattleMoment::course({.games = {record}}));
        m_chart->setPosition(game.movesMade());

        m_status->setText(status());
        m_hint->setText(!isTurn ? QString()
                        : m_table.picks().empty()
                            ? tr("Pick a live cell to remove it, or an empty one to be born.")
                        : draft ? tr("The grid shows what would follow.")
                                : tr("Now pick two of your own cells to give for it."));
        m_last->setText(record.moves.empty()
                            ? QString()
                            : ArenaText::move(m_table.playerName(1 - game.mover()), record.moves.back()));
        m_play->setText(m_table.picks().empty() ? tr("Pass") : tr("Play this move"));
        m_play->setEnabled(isTurn && draft);
        m_takeBack->setEnabled(m_table.canTakeBack());
        m_notice->setNotice(m_table.notice());
        m_retry->setVisible(m_table.notice().has_value());
    }

private:
    QString status() const
    {
        const DuelGame& game = m_table.game();
        const auto isUser = [this](int player) {
            return m_table.opponent() && player != m_table.opponentSide();
        };
        if (const auto winner = game.leader(); game.isOver())
            return !winner           ? tr("A draw")
                   : isUser(*winner) ? tr("You win")
                                     : tr("The winner: %1").arg(m_table.playerName(*winner));
        const QString mover = m_table.playerName(game.mover());
        return ArenaText::joined({isUser(game.mover())     ? tr("Your move")
                                  : m_table.awaitsPerson() ? tr("%1 to move").arg(mover)
                                                           : tr("%1 is thinking…").arg(mover),
                                  tr("%1 left").arg((game.movesLeft() + 1) / 2)});
    }

    void listOpponents()
    {
        auto opponents = m_table.opponents();
        m_noStrategies->setVisible(opponents.empty());
        const auto& chosen = m_table.opponent();
        if (chosen && std::ranges::count(opponents, chosen->bot, &ListedStrategy::bot) == 0)
            opponents.push_back(*chosen);
        if (m_opponent->count() == 0 ||
            !std::ranges::equal(opponents, m_opponents, {}, &ListedStrategy::bot, &ListedStrategy::bot)) {
            m_opponents = opponents;
            m_opponent->clear();
            m_opponent->addItem(tr("Against a second person"));
            for (const ListedStrategy& strategy : opponents)
                m_opponent->addItem(tr("Against %1").arg(ArenaText::name(strategy.name)));
        }
        const auto place =
            chosen ? std::ranges::find(opponents, chosen->bot, &ListedStrategy::bot) - opponents.begin() : -1;
        m_opponent->setCurrentIndex(static_cast<int>(place) + 1);
        m_second->setVisible(chosen.has_value());
        m_second->setChecked(m_table.opponentSide() == 0);
    }

    void start()
    {
        const int index = m_opponent->currentIndex();
        m_table.start(QRandomGenerator::global()->generate(),
                      index > 0 ? std::optional(m_opponents[index - 1]) : std::nullopt,
                      m_second->isChecked() ? 0 : 1);
    }

    DuelTable& m_table;
    std::vector<ListedStrategy> m_opponents;
    Scoreboard* m_board = new Scoreboard;
    DuelGrid* m_grid = new DuelGrid("duelGrid");
    QComboBox* m_opponent{controls::choice("duelOpponent", tr("Opponent"))};
    QCheckBox* m_second = new QCheckBox(tr("Let it move first"));
    QLabel* m_noStrategies{
        controls::paragraph("", tr("Strategies join this list once the arena has a Life duel."))};
    QLabel* m_status = cutLabel("duelStatus", "title");
    QLabel* m_hint = controls::paragraph("duelHint");
    QLabel* m_last = cutLabel("duelLastMove", "muted");
    NoticeView* m_notice = new NoticeView("duelNotice");
    ScoreChart* m_chart = new ScoreChart("scoreChart");
    QPushButton* m_play = controls::primaryButton("playMove", {}, [this] { m_table.playDraft(); });
    QPushButton* m_takeBack{
        controls::button("takeBackMove", tr("Take back"), [this] { m_table.takeBack(); })};
    QPushButton* m_retry{controls::button("askAgain", tr("Ask it again"), [this] { m_table.askOpponent(); })};
};

} // namespace

ArenaPage* makeDuelPage(ArenaModel& arena, DuelTable& table)
{
    return new DuelPage(arena, table);
}

} // namespace lifechain
