#include "app/cli/ChainSubcommands.h"

#include "app/cli/ChainSession.h"
#include "app/common/ChainCommandError.h"
#include "chain/clients/Endowment.h"
#include "chain/clients/Jump.h"
#include "chain/history/StepCheck.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

/// One jump, in as many transactions as it needs, under one confirmation.
class StepCommand
{
    Q_DECLARE_TR_FUNCTIONS(StepCommand)

public:
    static Command describe()
    {
        return ChainSession::sending(
            "step", tr("Advance a world, and take its reward if one is due"),
            {
                worldArgument(),
                {"-g,--generations", "N", tr("Generations to advance (default 1)"), Option::Kind::Count},
                {"--least-reward", "ETH", tr("Step only if it earns this much")},
            },
            run);
    }

private:
    static Result<> run(const Arguments& arguments, Console& console)
    {
        const auto leastReward = amountOption(arguments, "--least-reward");
        LIFECHAIN_CHECK(leastReward);
        LIFECHAIN_CHECK(Address::parse(arguments.text("WORLD")));
        auto session = ChainSession::open(arguments, console);
        LIFECHAIN_CHECK(session);
        const auto world = session->openWorld();
        LIFECHAIN_CHECK(world);
        const BigInt generations = arguments.number("-g", 1);
        const auto parts = planJump(*world, generations, console.stop());
        LIFECHAIN_CHECK(parts);
        const QString action =
            tr("Step the world %1 by %2.").arg(world->address().toString(), generations.str().c_str());
        const auto earlier = parts->size() > 1 ? session->resume(action) : std::vector<JournalEntry>();
        LIFECHAIN_CHECK(earlier);
        const auto state = world->read(console.stop());
        LIFECHAIN_CHECK(state);

        StepCommand jump(*session, *world, *state, console, action);
        LIFECHAIN_CHECK(jump.carryOver(*earlier, generations));
        if (jump.m_done < generations) {
            const auto rest =
                earlier->empty() ? parts : planJump(*world, generations - jump.m_done, console.stop());
            LIFECHAIN_CHECK(rest);
            LIFECHAIN_CHECK(jump.sendAll(*rest, generations, leastReward->value_or(Wei())));
        }
        return jump.report();
    }

    StepCommand(ChainSession& session, const World& world, const WorldState& state, Console& console,
                QString action)
        : m_session(session)
        , m_world(world)
        , m_console(console)
        , m_check(world, state)
        , m_action(std::move(action))
    {
    }

    /// Counts in what the same command had done before it was cut short.
    Result<> carryOver(const std::vector<JournalEntry>& earlier, const BigInt& generations)
    {
        for (const JournalEntry& entry : earlier) {
            // Nodes forget old receipts, and the journal has all but their events.
            const auto receipt = m_world.rpc().receipt(entry.signedForm.hash, m_console.stop());
            LIFECHAIN_CHECK(receipt);
            count(receipt->value_or(
                Receipt{entry.signedForm.hash, true, entry.block, entry.gasUsed, entry.fee}));
            m_done += generationsIn(entry.transaction.data);
        }
        m_resumedAfter = m_done;
        if (m_done > 0)
            m_console.note(
                tr("The same jump was cut short after %1 of its %2 generations, so only the rest is sent.")
                    .arg(m_done.str().c_str(), generations.str().c_str()));
        return {};
    }

    Result<> sendAll(const std::vector<int>& parts, const BigInt& generations, const Wei& leastReward)
    {
        const Monitor progress = m_console.monitor(tr("Stepping"));
        for (std::span rest(parts); !rest.empty(); rest = rest.subspan(1)) {
            const auto sent = sendFirstOf(rest, m_done == 0 ? leastReward : Wei());
            if (!sent && m_allowance && m_done > 0) {
                m_console.note(tr("Run the same command again to finish the jump."));
                return fail(
                    makeError(ChainCommandError::JumpCutShort, m_done, generations).causedBy(sent.error()));
            }
            LIFECHAIN_CHECK(sent);
            m_done += rest.front();
            progress.proceed(static_cast<double>(m_done) / static_cast<double>(generations));
        }
        return {};
    }

    Result<> sendFirstOf(std::span<const int> parts, const Wei& leastReward)
    {
        const auto call = stepForAnyReward(m_world, parts.front(), leastReward, m_console.stop());
        LIFECHAIN_CHECK(call);
        const auto prepared = m_session.prepare(*call, m_action);
        LIFECHAIN_CHECK(prepared);
        if (!m_allowance) {
            const auto whole = quoteJump(m_session.connection(), m_world, parts, *prepared, m_console.stop());
            LIFECHAIN_CHECK(whole);
            const QString inParts =
                parts.size() > 1 ? ' ' + tr("That takes %1 transactions.").arg(parts.size()) : QString();
            LIFECHAIN_CHECK(m_session.confirm(m_action + inParts, *whole));
            m_allowance = m_total.cost + whole->greatestCost();
        } else if (*m_allowance < m_total.cost + prepared->greatestCost()) {
            return fail(ChainCommandError::BeyondConfirmation);
        }
        const auto receipt = m_session.submit(*call, *prepared, m_action);
        LIFECHAIN_CHECK(receipt);
        count(*receipt);
        if (const auto agrees = m_check.agrees(*receipt, m_console.stop()))
            m_agrees = m_agrees.value_or(true) && *agrees;
        return {};
    }

    void count(const Receipt& receipt)
    {
        const Receipt before = std::exchange(m_total, receipt);
        m_total.gasUsed += before.gasUsed;
        m_total.cost = m_total.cost + before.cost;
        m_hashes.append(toHex(receipt.transaction));
        m_earned = m_earned + rewardIn(m_world, receipt);
    }

    Result<> report()
    {
        auto board = m_world.boardLeftBy(m_total, m_console.stop());
        if (!board && m_resumedAfter == m_done) {
            const auto state = m_world.read(m_console.stop());
            LIFECHAIN_CHECK(state);
            board = state->pattern;
        }
        LIFECHAIN_CHECK(board);
        Report result = boardReport(*board);
        if (m_agrees)
            result.add("agrees", *m_agrees, tr("Local engine"), *m_agrees ? tr("agrees") : tr("DISAGREES"));
        if (m_agrees == false)
            m_console.warn(makeError(WorldError::Disputed, 1, board->generation));
        result.add("transactions", m_hashes, tr("Transactions"), QString::number(m_hashes.size()));
        if (m_resumedAfter > 0)
            result.add("resumed_after", tr("Resumed after"), m_resumedAfter);
        m_session.addReceipt(result, m_total);
        if (m_earned != Wei())
            m_session.addAmount(result, "reward_wei", tr("Reward"), m_earned);
        m_session.conclude(result);
        return {};
    }

    ChainSession& m_session;
    const World& m_world;
    Console& m_console;
    StepCheck m_check;
    QString m_action;
    /// Generations stepped so far, and those of them that an earlier command sent.
    BigInt m_done;
    BigInt m_resumedAfter;
    /// What the whole jump may cost, once it is confirmed.
    std::optional<Wei> m_allowance;
    /// The last receipt, with the gas and the cost of them all.
    Receipt m_total;
    QJsonArray m_hashes;
    Wei m_earned;
    std::optional<bool> m_agrees;
};

} // namespace

Command stepCommand()
{
    return StepCommand::describe();
}

} // namespace lifechain::cli
