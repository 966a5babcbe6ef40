#include "chain/gallery/GalleryKeeper.h"

#include "chain/codec/Revert.h"
#include "chain/sending/orders/OrderError.h"

namespace lifechain {
namespace {

/// Whether another world's step might succeed where this one failed.
bool concernsOneWorld(const Error& error)
{
    return error.as<WorldError>() || error.as<RevertError>() || error.is(RpcError::NodeError) ||
           error.is(ChainError::TooMuchGas) || error.is(ChainError::MinedButReverted) ||
           error.is(ChainError::FeeAboveCeiling);
}

bool isBeyondMeans(const Error& error)
{
    return error.is(ChainError::BudgetSpent) || error.is(OrderError::BeyondConfirmation) ||
           error.is(ChainError::InsufficientFunds) || error.is(ChainError::FeeBeyondBudget) ||
           error.is(ChainError::FeeBeyondFunds);
}

} // namespace

GalleryKeeper::GalleryKeeper(KeeperPlan plan)
    : Keeper({}, std::move(plan))
{
    // Rewards are due by the second, and a round with nothing to do must not spin.
    setInterval(std::max<std::chrono::milliseconds>(this->plan().interval, std::chrono::seconds(1)));
}

Result<std::optional<OrderQuote>> GalleryKeeper::quote(const OrderContext& context, std::stop_token stop)
{
    // No world need pay just now, so the sample is the usual step of the smallest.
    LIFECHAIN_TRY(sample, quoteSample(context, {.to = context.account}, stop));
    sample.transaction.to.reset();
    sample.estimatedGas = usualStepGas(Rule().on(Grid::torus(32, 32)));
    sample.transaction.gasLimit = 2 * sample.estimatedGas;
    return quoteRun(context, sample, 0, stop);
}

Result<> GalleryKeeper::findWork(const Connection& connection, std::stop_token stop)
{
    beginInterval();
    LIFECHAIN_TRY(worlds, readListedWorlds(connection.rpc(), {stop}));
    std::erase_if(worlds, [this](const ListedWorld& world) {
        const auto penalty = m_penalties.find(world.address.bytes);
        return world.endowment.offered == Wei() || world.endowment.offered < plan().leastReward ||
               (penalty != m_penalties.end() && !penalty->second.until.hasExpired());
    });
    LIFECHAIN_CHECK(priceSteps(connection, m_costs, worlds, stop));
    std::erase_if(worlds, std::not_fn(&ListedWorld::pays));
    std::ranges::sort(worlds, {}, [](const ListedWorld& world) {
        return BigInt(world.endowment.offered.amount - world.stepCost.amount);
    });
    m_due = std::move(worlds);
    endInterval();
    return {};
}

Result<std::optional<Call>> GalleryKeeper::next(const OrderContext& context, std::stop_token stop)
{
    LIFECHAIN_CHECK(takeStock(context));
    if (isDone())
        return std::optional<Call>();
    const Connection& connection = context.connection();
    m_current.reset();
    if (m_due.empty())
        LIFECHAIN_CHECK(findWork(connection, stop));
    if (m_due.empty())
        return fail(WorldError::NothingPays);
    m_current = std::move(m_due.back());
    m_due.pop_back();
    // Ganache simulates at the time of its last block, however long ago, when the reward was not yet due.
    const bool simulatesInThePast = connection.network().isGanache;
    LIFECHAIN_TRY(call, stepForReward(World::listed(connection, m_current->address, m_current->rule,
                                                    m_current->firstBlock),
                                      1, simulatesInThePast ? Wei() : m_current->endowment.offered));
    return std::optional(call);
}

Result<PreparedTransaction> GalleryKeeper::prepare(const OrderContext& context, const Call& call,
                                                   std::stop_token stop)
{
    LIFECHAIN_TRY(prepared, Keeper::prepare(context, call, stop));
    m_costs.remember(m_current->address, prepared.estimatedGas);
    const Wei& reward = m_current->endowment.offered;
    if (prepared.likelyFee() < reward)
        return prepared;
    const QString& coin = context.connection().network().coin;
    return fail(WorldError::RewardBelowCost, field::Reward{amountIn(reward, coin)},
                field::Cost{amountIn(prepared.likelyFee(), coin)});
}

void GalleryKeeper::penaliseCurrent()
{
    Penalty& penalty = m_penalties[m_current->address.bytes];
    penalty.until.setRemainingTime(std::chrono::minutes(10 << std::min(penalty.losses++, 12)));
}

Result<> GalleryKeeper::mined(const OrderContext& context, const Receipt& receipt, std::stop_token /*stop*/)
{
    // The step may be one that the budget's last run left pending, of a world that this run has not met.
    const Wei earned = receipt.logs.empty() ? Wei() : rewardIn(receipt.logs.front().contract, receipt);
    if (m_current && earned == Wei())
        penaliseCurrent();
    return countStep(context, earned, false);
}

Result<> GalleryKeeper::failed(const OrderContext& context, const Error& error)
{
    if (m_current && error.is(ChainError::MinedButReverted))
        penaliseCurrent();
    // A smaller world's step may still be within reach.
    const bool triesAnother = isBeyondMeans(error) && !m_due.empty();
    if (error.is(WorldError::NothingPays) || (m_current && concernsOneWorld(error)) || triesAnother)
        return takeStock(context);
    // By the time that this has passed, the round's figures are old.
    m_due.clear();
    return Keeper::failed(context, error);
}

std::chrono::milliseconds GalleryKeeper::pause() const
{
    return m_due.empty() ? Keeper::pause() : std::chrono::milliseconds();
}

} // namespace lifechain
