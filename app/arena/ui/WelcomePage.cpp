#include "app/arena/ui/ArenaPages.h"
#include "app/arena/ui/ArenaSheets.h"
#include "app/arena/ui/Paint.h"
#include "app/widgets/Controls.h"

namespace lifechain {
namespace {

/// A picture of a dilemma in which two strategies defect for a while and then cooperate again.
class QuarrelPicture : public QWidget
{
public:
    QuarrelPicture() { setFixedSize(pitch * (turns + 2), pitch * 2 + 8); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const std::array moves{"...x.xx.....", "....x.xx...."};
        for (int side = 0; side < 2; ++side) {
            const double y = side * (pitch + 8);
            paint::avatar(painter, {0, y, pitch, pitch}, moves[side]);
            for (int turn = 0; turn < turns; ++turn) {
                painter.setOpacity(std::min(1.0, (turns - turn) / 4.5));
                paint::move(painter, {(turn + 1.5) * pitch + 3, y + 3, pitch - 6, pitch - 6},
                            moves[side][turn] == 'x', false);
            }
            painter.setOpacity(1);
        }
    }

private:
    static constexpr int pitch = 32;
    static constexpr int turns = 12;
};

class WelcomePage : public ArenaPage
{
    Q_DECLARE_TR_FUNCTIONS(WelcomePage)

public:
    explicit WelcomePage(ArenaModel& model)
        : ArenaPage(model)
    {
        m_title->setAlignment(Qt::AlignHCenter);
        m_words->setAlignment(Qt::AlignHCenter);
        QWidget* middle = controls::column(
            {nullptr, controls::row({nullptr, m_picture, nullptr}), m_title, m_words,
             controls::row({nullptr, m_tournament, m_new, m_join, m_retry, nullptr}), nullptr},
            16, {0, 0, 0, 50});
        arrange(nullptr, {{new QWidget, 1}, {middle, 3}, {new QWidget, 1}});
    }

    void refresh() override
    {
        const PageDataPtr pageData = arena().pageData();
        const ArenaReader* reader = arena().reader();
        const bool isOffline = arena().network().state() == NetworkModel::State::Offline;
        const bool isRead = reader && reader->hasRead() && pageData->place == arena().route();
        const bool isEmpty = isRead && pageData->state.challenges.empty() && arena().route() == Route();
        const auto problem = reader && reader->failure() ? reader->failure()
                             : isRead && !isEmpty        ? pageData->problem
                                                         : std::nullopt;
        const bool invites = !problem && (!reader || isEmpty || arena().route() == Route());
        m_picture->setVisible(invites);
        m_title->setText(problem   ? tr("This cannot be shown")
                         : invites ? tr("Strategies compete on the chain")
                                   : QString());
        const QString about =
            tr("Write a strategy as a contract, and enter it in the prisoner's dilemma or a Life "
               "duel. Every move and every score is kept on the chain.");
        const QString demonstration =
            tr("One click fills the local chain with a tournament to explore, for nothing.");
        m_words->setText(problem                                   ? errorText(*problem)
                         : !invites                                ? tr("Reading the chain…")
                         : !reader && !isOffline                   ? about + "\n\n" + tr("Connecting…")
                         : isOffline && arena().network().notice() ? arena().network().notice()->text
                         : arena().mayUseLocalChain()              ? about + "\n\n" + demonstration
                                                                   : about);
        m_tournament->setText(
            arena().network().offersInstall()
                ? tr("Install %1 and run a tournament").arg(packageOf(arena().network().devnetNode()).title)
                : tr("Run a tournament"));
        m_tournament->setVisible(invites && arena().mayUseLocalChain());
        m_tournament->setEnabled(isOffline || (arena().isIdle() && !arena().busyTask()));
        for (QPushButton* button : {m_new, m_join}) {
            button->setVisible(invites && reader);
            button->setEnabled(arena().isIdle() && !arena().busyTask());
        }
        m_retry->setVisible(reader && reader->failure());
    }

private:
    QWidget* m_picture = new QuarrelPicture;
    QLabel* m_title = controls::label("arenaHeadline", "headline");
    QLabel* m_words = controls::paragraph("arenaHint");
    QPushButton* m_tournament{controls::primaryButton("startTournament", tr("Run a tournament"),
                                                      [this] { arena().runTournament(); })};
    QPushButton* m_new{controls::button("newChallenge", tr("New challenge…"), [this] {
        ArenaSheets::withProfile(this, arena(), [this] { ArenaSheets::createChallenge(this, arena()); });
    })};
    QPushButton* m_join{
        controls::button("joinArena", tr("Join an arena…"), [this] { ArenaSheets::join(this, arena()); })};
    QPushButton* m_retry{controls::button("retryArena", tr("Try again"), [this] {
        arena().reader()->refresh();
        arena().setNotice({});
    })};
};

} // namespace

ArenaPage* makeWelcomePage(ArenaModel& arena)
{
    return new WelcomePage(arena);
}

} // namespace lifechain
