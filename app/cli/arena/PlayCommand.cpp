#include "app/cli/arena/ArenaSession.h"

#include "chain/arena/Schedule.h"
#include "chain/wallet/SecretKey.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

/// A challenge's outstanding matches, in as many transactions as they need, under one confirmation.
class PlayCommand
{
    Q_DECLARE_TR_FUNCTIONS(PlayCommand)

public:
    static Command describe()
    {
        return ArenaSession::sending(
            "play", tr("Play a challenge's outstanding matches"),
            {
                ArenaSession::challengeArgument(),
                {"--all", {}, tr("On a public chain: play other people's matches too"), Option::Kind::Flag},
                {"--budget", "ETH", tr("The most to spend (default: the most that the matches can cost)")},
            },
            run);
    }

private:
    static Result<> run(const Arguments& arguments, Console& console)
    {
        const auto budget = amountOption(arguments, "--budget");
        LIFECHAIN_CHECK(budget);
        auto session = ArenaSession::open(arguments, console, {"CHALLENGE"});
        LIFECHAIN_CHECK(session);
        const auto challenge = session->challenge();
        LIFECHAIN_CHECK(challenge);
        ChainSession& chain = session->chain();
        LIFECHAIN_CHECK(chain.finishBacklog());
        const auto state = challenge->read(console.monitor(tr("Reading")));
        LIFECHAIN_CHECK(state);
        const auto plan =
            planMatches(chain.connection(), *challenge, *state, chain.signer().value()->address(),
                        arguments.has("--all") ? MatchChoice::All : MatchChoice::Usual, console.stop());
        LIFECHAIN_CHECK(plan);
        if (plan->leftToOthers > 0)
            console.warn(makeError(MatchError::OthersMatches, plan->leftToOthers));

        PlayCommand command(chain, console, *challenge, *state, *plan, *budget);
        LIFECHAIN_CHECK(command.sendAll());
        command.report();
        return {};
    }

    PlayCommand(ChainSession& chain, Console& console, const Challenge& challenge,
                const ChallengeState& state, const MatchPlan& plan, const std::optional<Wei>& budget)
        : m_chain(chain)
        , m_console(console)
        , m_challenge(challenge)
        , m_state(state)
        , m_plan(plan)
        , m_budget(budget)
    {
    }

    Result<> sendAll()
    {
        const Monitor progress = m_console.monitor(tr("Playing"));
        for (const MatchBatch& batch : m_plan.batches) {
            auto sent = send(batch);
            const bool wasOvertaken =
                !sent && (sent.error().is(MatchError::AlreadyPlayed) ||
                          (sent.error().cause() && sent.error().cause()->is(MatchError::AlreadyPlayed)));
            if (sent || wasOvertaken) {
                m_settled += static_cast<int>(batch.matches.size());
                progress.proceed(static_cast<double>(m_settled) / m_plan.matchCount());
                continue;
            }
            if (m_played.empty())
                return sent;
            Error shortfall = makeError(MatchError::PlayCutShort, m_played.size(), m_plan.matchCount())
                                  .causedBy(sent.error());
            if (!sent.error().is(MatchError::BudgetTooSmall))
                return fail(std::move(shortfall));
            m_console.warn(shortfall);
            break;
        }
        return {};
    }

    Result<> send(const MatchBatch& batch)
    {
        const QString action = tr("Play matches of the challenge %1.").arg(m_challenge.address().toString());
        const auto prepared = m_chain.prepare(batch.call);
        LIFECHAIN_CHECK(prepared);
        if (!m_isConfirmed) {
            const PreparedTransaction whole = quoteMatches(m_plan, *prepared);
            const QString extent =
                tr("There are %1, for %2 transactions.").arg(m_plan.matchCount()).arg(m_plan.batches.size());
            // Full blocks raise the fee as the matches go, and on a local chain that costs nothing.
            if (!m_budget && !m_chain.network().isLocal())
                m_budget = whole.greatestCost();
            LIFECHAIN_CHECK(m_chain.confirm(action + ' ' + extent, whole, m_budget));
            m_isConfirmed = true;
        }
        if (m_budget && *m_budget < m_spent + prepared->greatestCost()) {
            const Wei left{std::max(BigInt(0), BigInt(m_budget->amount - m_spent.amount))};
            return fail(MatchError::BudgetTooSmall, m_chain.amountText(left).toStdString(),
                        m_chain.amountText(prepared->greatestCost()).toStdString());
        }
        const auto receipt = m_chain.submit(batch.call, *prepared, action);
        // One that reverts is paid for too, and its receipt is not at hand.
        m_spent = m_spent + (receipt ? receipt->cost : prepared->greatestCost());
        LIFECHAIN_CHECK(receipt);
        m_cost = m_cost + receipt->cost;
        m_hashes.append(toHex(receipt->transaction));
        for (const PlayedMatch& played : m_challenge.playedIn(*receipt)) {
            if (played.match.number < std::ssize(m_state.matches))
                m_played.push_back(played);
        }
        return {};
    }

    void report()
    {
        Report result;
        QJsonArray matches;
        qint64 gas = 0;
        for (const auto& [match, gasUsed] : m_played) {
            QJsonObject json = matchJson(m_state, match);
            json["gas_used"] = static_cast<qint64>(gasUsed);
            matches.append(json);
            result.addLine(tr("Match %1").arg(match.number), matchText(m_state, match));
            gas += static_cast<qint64>(gasUsed);
        }
        const int outstanding = m_state.summary.outstanding() - m_settled;
        result.add("matches", matches, tr("Played"), QString::number(matches.size()));
        result.add("outstanding", outstanding, tr("Outstanding"), QString::number(outstanding));
        result.add("transactions", m_hashes, tr("Transactions"), QString::number(m_hashes.size()));
        result.add("gas_used", gas, tr("Gas used"), QString::number(gas));
        m_chain.addAmount(result, "cost_wei", tr("Cost"), m_cost);
        m_chain.conclude(result);
    }

    ChainSession& m_chain;
    Console& m_console;
    const Challenge& m_challenge;
    const ChallengeState& m_state;
    const MatchPlan& m_plan;
    std::optional<Wei> m_budget;
    bool m_isConfirmed = false;
    /// The plan's matches that are now played, by anyone.
    int m_settled = 0;
    std::vector<PlayedMatch> m_played;
    QJsonArray m_hashes;
    /// What the transactions in `m_hashes` cost, and the most that all can have.
    Wei m_cost;
    Wei m_spent;
};

} // namespace

Command playCommand()
{
    return PlayCommand::describe();
}

} // namespace lifechain::cli
