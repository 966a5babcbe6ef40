#pragma once

#include "chain/world/World.h"

namespace lifechain {

/// A world's fund, and what it pays for a step.
struct Endowment {
    Wei fund;
    Wei reward;
    /// The fewest seconds between two rewards.
    std::uint32_t interval = 0;
    /// The earliest time of the next reward, in seconds since 1970.
    std::uint64_t dueAt = 0;
    /// What a step would earn now.
    Wei offered;
};

struct RewardTerms {
    Wei reward;
    BigInt interval;
};

/// Fails with `NoEndowment` for a world from before version 2.
Result<Endowment> readEndowment(const World& world, std::stop_token stop = {});

/// Adds to the fund. With terms, which only the owner may set, the amount may be zero. Fails with
/// `ForeignCode` unless the address holds exactly this program's contract: other code could imitate it.
Result<Call> endowWorld(const World& world, const Wei& amount, const std::optional<RewardTerms>& terms,
                        std::stop_token stop = {});
/// `RewardBeyondFund`, if the fund could not pay one whole reward after that endowment.
std::optional<Error> warnOfReward(const World& world, const Endowment& present, const Wei& amount,
                                  const std::optional<RewardTerms>& terms);
/// `NotPayable` in place of the revert with which a world refuses a plain payment.
Error explainPayment(const Connection& connection, const Call& call, const Error& error,
                     std::stop_token stop = {});
/// Only the owner may send this. Without an amount it withdraws everything.
Result<Call> withdrawFromWorld(const World& world, const std::optional<Wei>& amount);

/// A step that claims the reward if one is due, and is otherwise the plain and cheaper one.
/// Fails with `RewardTooLow`, or later reverts with it, rather than earn less than `leastReward`.
Result<Call> stepForAnyReward(const World& world, const BigInt& generations, const Wei& leastReward,
                              std::stop_token stop = {});
/// What the world paid in this transaction.
Wei rewardIn(const World& world, const Receipt& receipt);

} // namespace lifechain
