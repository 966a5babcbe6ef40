#include "chain/sending/orders/UnrecordedSteps.h"

#include "chain/sending/NonceSearch.h"
#include "chain/world/Jump.h"

namespace lifechain {

Result<bool> hasUnrecordedSteps(const OrderContext& context, const Address& world, std::uint64_t firstBlock,
                                std::uint64_t sent, std::stop_token stop)
{
    // Each search takes dozens of requests.
    constexpr int mostSearches = 16;
    // A fork has its parent's steps, and a budget of its own.
    if (context.connection().network().isFork)
        return false;
    const Journal& journal = context.sender.journal();
    LIFECHAIN_TRY(first, journal.firstUncheckedNonce(context.account, world));
    LIFECHAIN_TRY(known, journal.knownNonces(context.account, first));

    int searches = 0;
    for (std::uint64_t above = sent; above > first; --above) {
        if (known.contains(above - 1))
            continue;
        if (++searches > mostSearches)
            return true;
        LIFECHAIN_TRY(found, findByNonce(context.connection().rpc(), context.account, above - 1, stop));
        // A node without old state cannot say what the transaction was.
        if (!found)
            return true;
        if (found->block < firstBlock)
            return false;
        if ((found->to == world || world == Address()) && generationsIn(found->data) > 0)
            return true;
    }
    return false;
}

} // namespace lifechain
