#include "chain/clients/Pricing.h"

#include "chain/clients/Connection.h"
#include "chain/codec/Abi.h"
#include "chain/codec/Revert.h"
#include "chain/rpc/Reply.h"

namespace lifechain {
namespace {

Result<Wei> askFeeOracle(const Rpc& rpc, std::uint64_t chainId, std::string_view signature,
                         const AbiValue& argument, std::stop_token stop)
{
    const auto preset = presetOf(chainId);
    if (!preset || !preset->hasL1Fee)
        return Wei();
    const Call question{Address::parse(u"0x420000000000000000000000000000000000000F").value(),
                        abiEncodeCall(signature, {argument}).value()};
    const auto answer = rpc.call(question, {}, {}, stop);
    LIFECHAIN_CHECK(answer);
    // A development node that only borrows the chain id has no oracle, and charges no such fee.
    if (answer->empty() && rpc.endpoint().isLoopback())
        return Wei();
    if (answer->size() != sizeof(Word))
        return fail(RpcError::BadReply, rpc.endpoint().host().toStdString(), std::string(signature));
    return Wei{fromBigEndian(*answer)};
}

} // namespace

Result<GasPrice> marketPrice(const Rpc& rpc, std::uint64_t chainId, const BlockHeader& head,
                             std::stop_token stop)
{
    const auto preset = presetOf(chainId);
    const Wei floor = Wei::gwei(preset ? preset->leastTipGwei : 0);
    if (!head.baseFee) {
        const auto price = rpc.gasPrice(stop);
        LIFECHAIN_CHECK(price);
        return GasPrice{std::max(*price, floor), std::max(*price, floor), {}};
    }
    const auto suggested = unlessUnsupported(rpc.suggestedTip(stop), Wei::gwei(1));
    LIFECHAIN_CHECK(suggested);
    const Wei tip = std::max(*suggested, floor);
    // The base fee rises by at most an eighth a block, so double lasts five full ones.
    return GasPrice{*head.baseFee + tip, *head.baseFee * 2 + tip, tip};
}

Result<> checkCeiling(const Wei& price, const std::optional<Wei>& ceiling)
{
    if (!ceiling || !(*ceiling < price))
        return {};
    return fail(ChainError::FeeTooHigh, formatUnits(price.amount, gweiDecimals).toStdString(),
                formatUnits(ceiling->amount, gweiDecimals).toStdString());
}

Result<Wei> quoteL1Fee(const Rpc& rpc, const Transaction& transaction, std::stop_token stop)
{
    return askFeeOracle(rpc, transaction.chainId, "getL1Fee(bytes)",
                        AbiValue::ofBytes(transaction.signingPayload()), stop);
}

Result<Wei> quoteOperatorFee(const Rpc& rpc, const Transaction& transaction, std::stop_token stop)
{
    auto fee = askFeeOracle(rpc, transaction.chainId, "getOperatorFee(uint256)",
                            AbiValue::ofNumber(transaction.gasLimit), stop);
    // An older oracle lacks the function.
    return !fee && fee.error().as<RevertError>() ? Wei() : fee;
}

} // namespace lifechain
