#include "app/cli/ChainSubcommands.h"

#include "app/cli/ChainSession.h"
#include "app/common/ChainCommandError.h"
#include "chain/clients/Endowment.h"
#include "chain/clients/Pricing.h"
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
        const auto head = session->connection().rpc().block({}, console.stop());
        LIFECHAIN_CHECK(head);
        const BigInt generations = arguments.number("-g", 1);
        const auto parts = world->splitJump(generations, gasCapOf(*head));
        LIFECHAIN_CHECK(parts);
        const auto state = world->read(console.stop());
        LIFECHAIN_CHECK(state);

        StepCommand jump(*session, *world, *state, console, parts->size());
        jump.m_action =
            tr("Step the world %1 by %2.").arg(world->address().toString(), generations.str().c_str());
        const Monitor progress = console.monitor(tr("Stepping"));
        int done = 0;
        for (const int part : *parts) {
            const auto sent = jump.send(part, done == 0 ? leastReward->value_or(Wei()) : Wei());
            if (!sent && done > 0)
                return fail(
                    makeError(ChainCommandError::JumpCutShort, done, generations).causedBy(sent.error()));
            LIFECHAIN_CHECK(sent);
            done += part;
            progress.proceed(done / static_cast<double>(generations));
        }
        return jump.report();
    }

    StepCommand(ChainSession& session, const World& world, const WorldState& state, Console& console,
                std::size_t parts)
        : m_session(session)
        , m_world(world)
        , m_console(console)
        , m_check(world, state)
        , m_parts(parts)
    {
    }

    Result<> send(int generations, const Wei& leastReward)
    {
        const auto call = stepForAnyReward(m_world, generations, leastReward, m_console.stop());
        LIFECHAIN_CHECK(call);
        const auto prepared = m_session.prepare(*call, m_action);
        LIFECHAIN_CHECK(prepared);
        if (m_hashes.empty()) {
            const QString inParts =
                m_parts > 1 ? ' ' + tr("That takes %1 transactions.").arg(m_parts) : QString();
            LIFECHAIN_CHECK(m_session.confirm(m_action + inParts, *prepared, m_parts));
            m_allowance = prepared->greatestCost() * m_parts;
        } else if (m_allowance < m_total.cost + prepared->greatestCost()) {
            return fail(ChainCommandError::BeyondConfirmation);
        }
        const auto receipt = m_session.submit(*call, *prepared, m_action);
        LIFECHAIN_CHECK(receipt);

        const Receipt before = std::exchange(m_total, *receipt);
        m_total.gasUsed += before.gasUsed;
        m_total.cost = m_total.cost + before.cost;
        m_hashes.append(toHex(receipt->transaction));
        m_earned = m_earned + rewardIn(m_world, *receipt);
        if (const auto agrees = m_check.agrees(*receipt, m_console.stop()))
            m_agrees = m_agrees.value_or(true) && *agrees;
        return {};
    }

    Result<> report()
    {
        const auto board = m_world.boardLeftBy(m_total, m_console.stop());
        LIFECHAIN_CHECK(board);
        Report result = boardReport(*board);
        if (m_agrees)
            result.add("agrees", *m_agrees, tr("Local engine"), *m_agrees ? tr("agrees") : tr("DISAGREES"));
        if (m_agrees == false)
            m_console.warn(makeError(WorldError::Disputed, 1, board->generation));
        result.add("transactions", m_hashes, tr("Transactions"), QString::number(m_hashes.size()));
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
    std::size_t m_parts;
    QString m_action;
    Wei m_allowance;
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
