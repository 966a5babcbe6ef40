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
    /// Whether coins can leave only as rewards, on these terms, for good.
    bool isLocked = false;

    /// From the results of `endowment()`.
    static Endowment fromAbi(const AbiValues& values);
    /// What the next reward will be, once it is due.
    Wei nextReward() const { return std::min(reward, fund); }
};

/// How long a fund lasts if each reward is claimed as soon as it is due.
struct FundLife {
    BigInt rewards;
    BigInt seconds;
};

struct RewardTerms {
    Wei reward;
    BigInt interval;
};

/// The results of `endowment()` in the newest version.
inline constexpr std::string_view endowmentAbiType = "(uint256,uint128,uint32,uint64,uint256,bool)";

/// Fails with `NoEndowment` for a world from before version 2.
Result<Endowment> readEndowment(const World& world, std::stop_token stop = {});

/// Adds to the fund. With terms, which only the owner may set, the amount may be zero. Fails with
/// `ForeignCode` unless the address holds exactly this program's contract: other code could imitate it.
Result<Call> endowWorld(const World& world, const Wei& amount, const std::optional<RewardTerms>& terms,
                        std::stop_token stop = {});
/// `RewardBeyondFund`, if the fund could not pay one whole reward after that endowment.
std::optional<Error> warnOfReward(const World& world, const Endowment& present, const Wei& amount,
                                  const std::optional<RewardTerms>& terms);
/// How long the fund would last after that endowment. Returns nullopt if it would be empty or pay no reward.
std::optional<FundLife> fundLifeAfter(const Endowment& present, const Wei& amount,
                                      const std::optional<RewardTerms>& terms);
/// `NotPayable` in place of the revert with which a world refuses a plain payment.
Error explainPayment(const Connection& connection, const Call& call, const Error& error,
                     std::stop_token stop = {});
/// Only the owner may send this. Without an amount it withdraws everything.
Result<Call> withdrawFromWorld(const World& world, const std::optional<Wei>& amount);
/// Only the owner may send this, and only once a reward is set. It cannot be undone.
Result<Call> lockFund(const World& world);

/// The call that steps and claims, whether or not a reward is due. It reverts rather than earn less.
Result<Call> stepForReward(const World& world, const BigInt& generations, const Wei& leastReward);
/// A step that claims the reward if one is due, and is otherwise the plain and cheaper one.
/// Fails with `RewardTooLow`, or later reverts with it, rather than earn less than `leastReward`.
Result<Call> stepForAnyReward(const World& world, const BigInt& generations, const Wei& leastReward,
                              std::stop_token stop = {});
/// What the world paid in this transaction.
Wei rewardIn(const World& world, const Receipt& receipt);
Wei rewardIn(const Address& world, const Receipt& receipt);

} // namespace lifechain
