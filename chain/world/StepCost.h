#pragma once

#include "chain/world/World.h"

#include <QDeadlineTimer>

#include <map>

namespace lifechain {

/// The gas of a step that claims a reward and changes every word, at today's prices for storage. `rule` has
/// the world's torus.
std::uint64_t usualStepGas(const Rule& rule);

/// What steps that claim a reward cost on one chain. It keeps the gas that it has learnt for each world.
/// Calls block, and one thread at a time may use it.
class StepCosts
{
public:
    /// Reads the price of gas, and a rollup's fees. Until then everything is free.
    Result<> readPrices(const Connection& connection, std::stop_token stop);
    /// Asks the node for the gas of this world's next step.
    Result<> measure(const Connection& connection, const World& world, std::stop_token stop);
    void remember(const Address& world, std::uint64_t gas);

    /// From the gas that is known for this world, or else the usual gas.
    Wei of(const Address& world, const Rule& rule) const;
    /// Whether only `measure` can tell if this reward covers a step.
    bool isCloseCall(const Address& world, const Rule& rule, const Wei& reward) const;

private:
    struct Measurement {
        std::uint64_t gas = 0;
        /// A board changes, and with it the gas.
        QDeadlineTimer freshUntil;
    };

    Wei priced(std::uint64_t gas) const { return m_perGas * gas + m_rollupFees; }

    BlockHeader m_head;
    Wei m_perGas;
    Wei m_rollupFees;
    std::map<decltype(Address::bytes), Measurement> m_measured;
};

/// What this world's next step would cost just now, with the claim of a reward. It needs no account.
Result<Wei> readStepCost(const Connection& connection, const World& world, std::stop_token stop = {});

/// Twice the cost, rounded up to two digits, so that a step still pays when gas is dearer.
Wei suggestedReward(const Wei& stepCost);
/// The seconds between two rewards: those that the world has, or a minute if it has none.
std::uint32_t suggestedInterval(std::uint32_t present);

} // namespace lifechain
