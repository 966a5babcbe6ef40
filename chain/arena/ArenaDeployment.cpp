#include "chain/arena/ArenaDeployment.h"

#include "chain/arena/Arena.h"

namespace lifechain {
namespace {

constexpr std::array arenaParts{"Profiles", "DilemmaChallenge", "DuelChallenge", "Community", "Arena"};

} // namespace

std::optional<Call> ArenaDeployment::nextPart() const
{
    if (isDone())
        return std::nullopt;
    Call call{.data = arenaCode(arenaParts[m_parts.size()]), .runsLong = true};
    if (m_parts.size() + 1 == arenaParts.size()) {
        const auto address = &AbiValue::ofAddress;
        append(call.data,
               abiEncode("(address,address,address,address)",
                         {address(m_parts[0]), address(m_parts[1]), address(m_parts[2]), address(m_parts[3])})
                   .value());
    }
    return call;
}

std::optional<Address> ArenaDeployment::arena() const
{
    return m_parts.size() == arenaParts.size() ? std::optional(m_parts.back()) : std::nullopt;
}

Result<OrderKey> ArenaDeployment::identify(const OrderContext& /*context*/, std::stop_token /*stop*/)
{
    return OrderKey{OrderKey::Kind::Arena};
}

Result<> ArenaDeployment::begin(const OrderContext& /*context*/, const Journal::Entries& earlier,
                                std::stop_token /*stop*/)
{
    for (const JournalEntry& entry : earlier) {
        if (const auto part = nextPart(); part && part->data == entry.transaction.data)
            deployed(contractAddress(entry.from, entry.nonce()));
    }
    return {};
}

Result<std::optional<Call>> ArenaDeployment::next(const OrderContext& /*context*/, std::stop_token /*stop*/)
{
    return nextPart();
}

Result<std::optional<OrderQuote>> ArenaDeployment::quote(const OrderContext& context, std::stop_token stop)
{
    auto quoted = Workflow::quote(context, stop);
    if (!quoted || !*quoted)
        return quoted;
    OrderQuote& order = **quoted;
    // The arena's constructor only stores the parts' addresses, so any will do for its price.
    ArenaDeployment rest = *this;
    for (rest.deployed(context.account); !rest.isDone(); rest.deployed(context.account)) {
        LIFECHAIN_TRY(part, prepare(context, *rest.nextPart(), stop));
        order.whole.transaction.gasLimit += part.transaction.gasLimit;
        order.whole.estimatedGas += part.estimatedGas;
        order.whole.l1Fee = order.whole.l1Fee + part.l1Fee;
        order.whole.operatorFee = order.whole.operatorFee + part.operatorFee;
        ++order.transactions;
    }
    order.isBounded = !context.connection().network().isLocal();
    // Half an arena is of no use, so do not begin without the coins for all of it.
    if (!context.isDryRun)
        LIFECHAIN_CHECK(context.connection().checkFunds(order.whole, stop));
    return quoted;
}

Result<> ArenaDeployment::mined(const OrderContext& context, const Receipt& receipt, std::stop_token /*stop*/)
{
    LIFECHAIN_TRY(part, deployedIn(receipt, context.connection().network()));
    deployed(part);
    return {};
}

} // namespace lifechain
