// The part of ArenaOrders that sends long series: outstanding matches, and the devnet's tournament.

#include "app/model/arena/ArenaOrders.h"
#include "chain/arena/Demonstration.h"

namespace lifechain {
namespace {

QString titleOf(const DemonstrationStep& step)
{
    using Kind = DemonstrationStep::Kind;
    const QString subject = printable(step.subject);
    switch (step.kind) {
    case Kind::DeployArena:
        return ArenaOrders::tr("Deploy an arena");
    case Kind::CreateProfile:
        return ArenaOrders::tr("Create @%1").arg(subject);
    case Kind::Follow:
        return ArenaOrders::tr("Follow @%1").arg(subject);
    case Kind::CreateChallenge:
        return ArenaOrders::tr("Create %1").arg(subject);
    case Kind::DeployStrategy:
        return ArenaOrders::tr("Deploy %1").arg(subject);
    case Kind::Register:
        return ArenaOrders::tr("Register %1").arg(subject);
    case Kind::Play:
        return ArenaOrders::tr("Play %1").arg(subject);
    }
    return {};
}

} // namespace

void ArenaOrders::play(const Address& challenge)
{
    if (begin())
        planFor(challenge);
}

void ArenaOrders::planFor(const Address& challenge)
{
    report(tr("Looking for matches to play…"));
    const auto plan = [connection = m_link.connection(), challenge,
                       account = m_link.account().address()](std::stop_token stop) -> Result<SharedPlan> {
        if (!account)
            return fail(WalletError::NoAccount);
        const auto contract = Challenge::open(connection, challenge, stop);
        LIFECHAIN_CHECK(contract);
        const auto state = contract->read({stop});
        LIFECHAIN_CHECK(state);
        const auto choice =
            connection.network().kind == NetworkKind::Devnet ? MatchChoice::All : MatchChoice::Own;
        const auto planned = planMatches(connection, *contract, *state, *account, choice, stop);
        LIFECHAIN_CHECK(planned);
        return std::make_shared<MatchPlan>(*planned);
    };
    ask(plan, [this](const SharedPlan& planned) {
        if (planned->batches.empty() || m_task.isStopping || !m_link.transactions().asksFirst()) {
            playBatch(planned, 0, 0, {});
            return;
        }
        const auto quote = [planned](const Connection& connection, const Address& from,
                                     std::stop_token stop) {
            const auto first = connection.prepare(planned->batches.front().call, from, stop);
            return first ? Result<PreparedTransaction>(quoteMatches(*planned, *first)) : first;
        };
        const QString action =
            tr("Play the outstanding matches. Matches: %1. Transactions: %2. The greatest "
               "cost is the budget for them all, even if every strategy burns all its gas.");
        m_link.transactions().proposeSeries(this,
                                            action.arg(planned->matchCount()).arg(planned->batches.size()),
                                            quote, [this, planned](const Result<RunTerms>& terms) {
                                                if (terms)
                                                    playBatch(planned, 0, 0, *terms);
                                                else
                                                    end(Notice::of(terms.error()));
                                            });
    });
}

void ArenaOrders::playBatch(const SharedPlan& plan, std::size_t batch, int played,
                            const std::optional<RunTerms>& terms)
{
    if (batch == plan->batches.size()) {
        const QString left = tr("Matches between other people's strategies are left to them: %1.");
        end(plan->leftToOthers > 0 ? std::optional(Notice::info(left.arg(plan->leftToOthers)))
                                   : std::nullopt);
        return;
    }
    if (m_task.isStopping) {
        end(Notice::info(tr("Stopped. The other matches can be played at any time.")));
        return;
    }
    const int all = plan->matchCount();
    const int last = played + static_cast<int>(plan->batches[batch].matches.size());
    const QString title = last == played + 1
                              ? tr("Play match %1 of %2").arg(last).arg(all)
                              : tr("Play matches %1–%2 of %3").arg(played + 1).arg(last).arg(all);
    report(title + "…", static_cast<double>(played) / all);
    const auto next = [=, this](const Result<Receipt>& receipt) {
        // Anyone may play them, and someone may have been quicker.
        const Error* error = receipt ? nullptr : &receipt.error();
        if (error && !(error->cause() ? *error->cause() : *error).is(MatchError::AlreadyPlayed))
            end(Notice::of(played == 0 ? *error
                                       : makeError(MatchError::PlayCutShort, played, all).causedBy(*error)));
        else
            playBatch(plan, batch + 1, last, terms);
    };
    m_link.transactions().submit(this, {title, title + '.', Order::fixed(plan->batches[batch].call), terms},
                                 next);
}

void ArenaOrders::runTournament()
{
    const auto account = m_link.account().address();
    if (!account) {
        emit noticed(Notice::of(WalletError::NoAccount));
    } else if (begin()) {
        m_origin = {};
        const DemonstrationOptions options{.dilemmaName = tr("Classic dilemma"), .duelName = tr("Life duel")};
        if (!m_tournament || m_tournament->account() != *account)
            m_tournament = std::make_shared<Demonstration>(m_link.connection(), *account, options);
        continueTournament(m_tournament, false);
    }
}

void ArenaOrders::continueTournament(const std::shared_ptr<Demonstration>& demonstration, bool isShown)
{
    const auto proceed = [=, this](const std::optional<DemonstrationStep>& step) {
        if (!step) {
            m_tournament.reset();
            end(Notice::info(
                tr("The tournament has been played. Pick a square of a heat map to see a battle.")));
            return;
        }
        // The leaderboard is worth watching as it fills.
        const auto dilemma = demonstration->challenge(Game::Dilemma);
        if (dilemma && !isShown)
            emit made(Place::ofChallenge(*dilemma), m_origin);
        m_task.progress = demonstration->progress();
        const QString title = titleOf(*step);
        send({title, title + '.', Order::fixed(step->call)}, [=, this](const Receipt& receipt) {
            ask(
                [=](std::stop_token stop) -> Result<bool> {
                    LIFECHAIN_CHECK(demonstration->mined(receipt, stop));
                    return dilemma.has_value();
                },
                [=, this](bool shown) { continueTournament(demonstration, shown); });
        });
    };
    ask([demonstration](std::stop_token stop) { return demonstration->next(stop); }, proceed);
}

} // namespace lifechain
