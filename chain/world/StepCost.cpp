#include "chain/world/StepCost.h"

#include "chain/sending/fees/GasLimit.h"
#include "chain/sending/fees/Pricing.h"

namespace lifechain {
namespace {

/// What claiming a reward adds to a step.
constexpr std::uint64_t claimGas = 14'000;

std::uint64_t wordsOf(const Rule& rule)
{
    return static_cast<std::uint64_t>(rule.grid().width * rule.grid().height / 256);
}

} // namespace

std::uint64_t usualStepGas(const Rule& rule)
{
    const bool isLife = rule.on({}) == Rule();
    return claimGas + (isLife ? 28'500 + 5'850 * wordsOf(rule) : 32'000 + 6'450 * wordsOf(rule));
}

Result<> StepCosts::readPrices(const Connection& connection, std::stop_token stop)
{
    LIFECHAIN_TRY(head, connection.rpc().block({}, stop));
    LIFECHAIN_TRY(price, marketPrice(connection.rpc(), connection.network(), head, {}, stop));
    // A rollup charges by a transaction's size, which is the same for every world.
    const AbiValue reward = AbiValue::ofNumber(Wei::coins(1).amount - 1);
    PreparedTransaction sample{
        .transaction = {
            .chainId = connection.network().chainId,
            .gasLimit = usualStepGas(Rule().on(Grid::torus(32, 32))),
            .to = Address::fromWord(head.hash),
            .data =
                abiEncodeCall("stepForReward(uint256,uint256)", {AbiValue::ofNumber(1), reward}).value()}};
    LIFECHAIN_CHECK(connection.addRollupFees(sample, stop));
    m_head = head;
    m_perGas = price.likely;
    m_rollupFees = sample.l1Fee + sample.operatorFee;
    return {};
}

Result<> StepCosts::measure(const Connection& connection, const World& world, std::stop_token stop)
{
    const Call step = world.step().value();
    // Ganache takes many seconds over a large world's estimate, and its gas is free.
    if (connection.network().isGanache && step.runsLong)
        return {};
    const Address anyone = Address::fromWord(keccak({}));
    LIFECHAIN_TRY(estimate,
                  estimateGasLimit(connection.rpc(), connection.network(), step, anyone, m_head, stop));
    remember(world.address(), estimate.expected + claimGas);
    return {};
}

void StepCosts::remember(const Address& world, std::uint64_t gas)
{
    m_measured[world.bytes] = {gas, QDeadlineTimer(std::chrono::hours(1))};
}

Wei StepCosts::of(const Address& world, const Rule& rule) const
{
    const auto known = m_measured.find(world.bytes);
    const bool isKnown = known != m_measured.end() && !known->second.freshUntil.hasExpired();
    return priced(isKnown ? known->second.gas : usualStepGas(rule));
}

bool StepCosts::isCloseCall(const Address& world, const Rule& rule, const Wei& reward) const
{
    if (const auto known = m_measured.find(world.bytes);
        known != m_measured.end() && !known->second.freshUntil.hasExpired())
        return false;
    // At the least no word is written. At the most all are, with the counter and the claim, under EIP-8038.
    const std::uint64_t least = usualStepGas(rule) - 3'200 * wordsOf(rule);
    const std::uint64_t most = usualStepGas(rule) + storageWriteGas * (wordsOf(rule) + 2);
    return priced(least) < reward && !(priced(most) < reward);
}

Result<Wei> readStepCost(const Connection& connection, const World& world, std::stop_token stop)
{
    StepCosts costs;
    LIFECHAIN_CHECK(costs.readPrices(connection, stop));
    const Wei usual = costs.of(world.address(), world.rule());
    LIFECHAIN_CHECK(costs.measure(connection, world, stop));
    // A quiet board may grow busy, so take no less than the usual cost.
    return std::max(usual, costs.of(world.address(), world.rule()));
}

std::uint32_t suggestedInterval(std::uint32_t present)
{
    return present > 0 ? present : 60;
}

Wei suggestedReward(const Wei& stepCost)
{
    const BigInt twice = std::max(BigInt(stepCost.amount * 2), BigInt(1));
    const BigInt unit = pow(BigInt(10), std::max(0, static_cast<int>(twice.str().size()) - 2));
    return {(twice + unit - 1) / unit * unit};
}

} // namespace lifechain
