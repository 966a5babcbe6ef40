#include "app/arena/model/ArenaMatches.h"

#include "chain/arena/DemonstrationWorkflow.h"
#include "chain/arena/MatchWorkflow.h"

namespace lifechain {
namespace {

QString titleOf(const DemonstrationStep& step)
{
    using Kind = DemonstrationStep::Kind;
    const QString subject = printable(step.subject);
    switch (step.kind) {
    case Kind::DeployArena:
        return ArenaMatches::tr("Deploy an arena");
    case Kind::ListArena:
        return ArenaMatches::tr("List the arena in the gallery");
    case Kind::CreateProfile:
        return ArenaMatches::tr("Create @%1").arg(subject);
    case Kind::Follow:
        return ArenaMatches::tr("Follow @%1").arg(subject);
    case Kind::CreateChallenge:
        return ArenaMatches::tr("Create %1").arg(subject);
    case Kind::DeployStrategy:
        return ArenaMatches::tr("Deploy %1").arg(subject);
    case Kind::Register:
        return ArenaMatches::tr("Register %1").arg(subject);
    case Kind::Play:
        return ArenaMatches::tr("Play %1").arg(subject);
    }
    return {};
}

} // namespace

void ArenaMatches::play(const Address& challenge)
{
    if (m_task.begin())
        playNext(challenge);
}

void ArenaMatches::playNext(const Address& challenge)
{
    const Notice stopped = Notice::info(tr("Stopped. The other matches can be played at any time."));
    if (m_task.status().isStopping) {
        m_task.end(stopped);
        return;
    }
    if (m_background.isBusy() && m_tournamentsDilemma == challenge) {
        m_task.end(Notice::info(tr("The tournament will play its matches.")));
        return;
    }
    m_task.report(tr("Looking for matches to play…"));
    const auto round = std::make_shared<MatchWorkflow>(challenge, MatchChoice::Usual);
    const auto partTitle = [round] {
        const MatchWorkflow::Progress& sofar = round->progress();
        const int first = sofar.settled + 1;
        return sofar.inBatch <= 1 ? tr("Play match %1 of %2").arg(first).arg(sofar.planned)
                                  : tr("Play matches %1–%2 of %3")
                                        .arg(first)
                                        .arg(sofar.settled + sofar.inBatch)
                                        .arg(sofar.planned);
    };
    const auto question = [round](const OrderQuote& quote) {
        return tr("Play the outstanding matches. Matches: %1. Transactions: %2. The cost is for them all.")
            .arg(round->progress().planned)
            .arg(quote.transactions);
    };
    const auto observe = [this, round, partTitle](const OrderEvent& event) {
        if (event.kind == OrderEvent::Kind::NeedsKey)
            m_task.report(partTitle() + "…",
                          static_cast<double>(round->progress().settled) / round->progress().planned);
    };
    const auto done = [this, round, stopped](const Result<Receipt>& outcome) {
        const MatchWorkflow::Progress& played = round->progress();
        const QString left = tr("Matches between other people's strategies are left to them: %1.");
        if (!outcome)
            m_task.end(m_task.status().isStopping ? stopped : Notice::of(outcome.error()));
        else if (played.shortfall)
            m_task.end(Notice::of(*played.shortfall));
        else
            m_task.end(played.leftToOthers > 0 ? std::optional(Notice::info(left.arg(played.leftToOthers)))
                                               : std::nullopt);
    };
    m_task.sendSeries({.title = tr("Play matches"),
                       .workflow = round,
                       .partTitle = partTitle,
                       .question = question,
                       .observe = observe},
                      done);
}

void ArenaMatches::runTournament()
{
    const auto account = m_link.account().address();
    if (!account) {
        emit m_background.noticed(Notice::of(WalletError::NoAccount));
        return;
    }
    if (!m_background.begin(Route()))
        return;
    if (!m_tournament || m_tournament->demonstration().account() != *account)
        m_tournament = std::make_shared<DemonstrationWorkflow>(
            m_link.connection(), *account,
            DemonstrationOptions{.dilemmaName = tr("Classic dilemma"), .duelName = tr("Life duel")},
            // Ganache answers nothing while it plays a match.
            std::chrono::milliseconds(m_link.network().isGanache ? 400 : 0));
    const QString title = tr("Hold a tournament");
    const auto partTitle = [workflow = m_tournament, title] {
        return workflow->step() ? titleOf(*workflow->step()) : title;
    };
    const auto observe = [this, workflow = m_tournament, partTitle,
                          isShown = false](const OrderEvent& event) mutable {
        if (event.kind != OrderEvent::Kind::NeedsKey)
            return;
        // Open the challenge early, so that the user can watch its leaderboard fill.
        const auto dilemma = workflow->demonstration().challenge(Game::Dilemma);
        m_tournamentsDilemma = dilemma;
        if (dilemma && !std::exchange(isShown, true))
            m_background.show(Route::ofChallenge(*dilemma));
        m_background.report(partTitle() + "…", workflow->demonstration().progress());
    };
    const auto done = [this](const Result<Receipt>& outcome) {
        if (!outcome) {
            m_background.end(m_background.status().isStopping
                                 ? Notice::info(tr("Stopped. What was mined stays."))
                                 : Notice::of(outcome.error()));
            return;
        }
        m_tournament.reset();
        m_background.end(
            Notice::info(tr("The tournament has been played. Pick a square of a heat map to see a battle.")));
    };
    m_background.sendSeries(
        {.title = title,
         .action = tr("Hold a demonstration tournament. The cost is that of its first transaction."),
         .workflow = m_tournament,
         .partTitle = partTitle,
         .observe = observe},
        done);
}

} // namespace lifechain
