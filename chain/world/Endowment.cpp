#include "chain/world/Endowment.h"

#include "chain/codec/Revert.h"
#include "chain/world/Ownership.h"
#include "chain/world/WorldCode.h"

#include <QDateTime>

namespace lifechain {
namespace {

Result<> checkEndowable(const World& world)
{
    if (world.version() < 2)
        return fail(WorldError::NoEndowment, field::Contract{world.address()});
    return {};
}

} // namespace

Endowment Endowment::fromAbi(const AbiValues& values)
{
    Endowment endowment{{values[0].number},
                        {values[1].number},
                        static_cast<std::uint32_t>(values[2].number),
                        static_cast<std::uint64_t>(values[3].number),
                        {values[4].number},
                        values.size() > 5 && values[5].number != 0};
    // The contract answers for the newest block, which on a quiet chain can be long ago.
    if (endowment.dueAt <= static_cast<std::uint64_t>(QDateTime::currentSecsSinceEpoch()))
        endowment.offered = endowment.nextReward();
    return endowment;
}

Result<Endowment> readEndowment(const World& world, std::stop_token stop)
{
    LIFECHAIN_CHECK(checkEndowable(world));
    const std::string_view results =
        world.version() < 3 ? "(uint256,uint128,uint32,uint64,uint256)" : endowmentAbiType;
    LIFECHAIN_TRY(fields, world.ask("endowment()", results, {}, stop));
    return Endowment::fromAbi(fields);
}

Result<Call> endowWorld(const World& world, const Wei& amount, const std::optional<RewardTerms>& terms,
                        std::stop_token stop)
{
    LIFECHAIN_CHECK(checkEndowable(world));
    if (terms && (terms->interval < 1 || terms->interval > std::numeric_limits<std::uint32_t>::max()))
        return fail(WorldError::BadInterval);
    if (terms && terms->reward.amount >> 128 != 0)
        return fail(CodecError::BadAbiValue, field::Name{"uint128"});
    if (!terms && amount == Wei())
        return fail(CodecError::AmountZero);
    LIFECHAIN_TRY(code, world.rpc().code(world.address(), stop));
    if (!isOurWorldCode(code))
        return fail(WorldError::ForeignCode, field::Contract{world.address()});

    Call call = terms ? world.call("setReward(uint128,uint32)", {AbiValue::ofNumber(terms->reward.amount),
                                                                 AbiValue::ofNumber(terms->interval)})
                      : world.call("endow()");
    call.value = amount;
    return call;
}

std::optional<Error> warnOfReward(const World& world, const Endowment& present, const Wei& amount,
                                  const std::optional<RewardTerms>& terms)
{
    const Wei reward = terms ? terms->reward : present.reward;
    const Wei fund = present.fund + amount;
    if (!(fund < reward))
        return std::nullopt;
    return makeError(WorldError::RewardBeyondFund, field::Reward{reward}, field::Funds{fund},
                     field::Coin{world.coin()});
}

std::optional<FundLife> fundLifeAfter(const Endowment& present, const Wei& amount,
                                      const std::optional<RewardTerms>& terms)
{
    const auto [reward, interval] = terms.value_or(RewardTerms{present.reward, present.interval});
    const Wei fund = present.fund + amount;
    if (reward == Wei() || fund == Wei())
        return std::nullopt;
    const BigInt rewards = (fund.amount + reward.amount - 1) / reward.amount;
    return FundLife{rewards, rewards * interval};
}

Error explainPayment(const Connection& connection, const Call& call, const Error& error, std::stop_token stop)
{
    if (!call.to || !call.data.empty() || !error.as<RevertError>())
        return error;
    const auto world = World::open(connection, *call.to, stop);
    return world && checkEndowable(*world) ? makeError(WorldError::NotPayable, field::Contract{*call.to})
                                           : error;
}

Result<Call> withdrawFromWorld(const World& world, const std::optional<Wei>& amount)
{
    LIFECHAIN_CHECK(checkEndowable(world));
    return world.call("withdraw(uint256)",
                      {AbiValue::ofNumber(amount ? amount->amount : BigInt((BigInt(1) << 256) - 1))});
}

Result<Call> lockFund(const World& world)
{
    LIFECHAIN_CHECK(checkIsVersion3(world));
    return world.call("lockFund()");
}

Result<Call> stepForReward(const World& world, const BigInt& generations, const Wei& leastReward)
{
    // The gas for paying a reward, in case the estimate was made just before the reward fell due.
    constexpr std::uint64_t paymentGas = 20'000;
    LIFECHAIN_TRY(plain, world.step(generations));
    Call rewarded = world.call("stepForReward(uint256,uint256)",
                               {AbiValue::ofNumber(generations), AbiValue::ofNumber(leastReward.amount)});
    rewarded.runsLong = plain.runsLong;
    rewarded.spareGas += paymentGas;
    return rewarded;
}

Result<Call> stepForAnyReward(const World& world, const BigInt& generations, const Wei& leastReward,
                              std::stop_token stop)
{
    auto plain = world.step(generations);
    if (!plain || (world.version() < 2 && leastReward == Wei()))
        return plain;
    LIFECHAIN_TRY(endowment, readEndowment(world, stop));
    if (endowment.offered < leastReward)
        return fail(WorldError::RewardTooLow, field::Reward{amountIn(endowment.offered, world.coin())});
    return endowment.offered == Wei() ? plain : stepForReward(world, generations, leastReward);
}

Wei rewardIn(const World& world, const Receipt& receipt)
{
    return rewardIn(world.address(), receipt);
}

Wei rewardIn(const Address& world, const Receipt& receipt)
{
    static const Hash rewarded = keccak(bytesOf("Rewarded(address,uint256)"));
    Wei paid;
    for (const EventLog& log : receipt.logs) {
        if (log.contract == world && !log.topics.empty() && log.topics[0] == rewarded &&
            log.data.size() == sizeof(Word))
            paid = paid + Wei{fromBigEndian(log.data)};
    }
    return paid;
}

} // namespace lifechain
