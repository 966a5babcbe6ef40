#include "chain/sending/UnrecordedSteps.h"

#include "chain/clients/Jump.h"
#include "chain/sending/NonceSearch.h"

namespace lifechain {

Result<bool> hasUnrecordedSteps(const Sender& sender, const Address& account, const Address& world,
                                bool ifUnsure, std::stop_token stop)
{
    // Each search takes some dozens of questions.
    constexpr int mostSearches = 8;
    // A fork has its parent's steps, and a budget of its own.
    if (sender.connection().network().isFork)
        return false;
    const Rpc& rpc = sender.connection().rpc();
    const auto lastPaid = sender.journal().lastBudgetedNonce(account, world);
    LIFECHAIN_CHECK(lastPaid);
    const std::uint64_t first = *lastPaid ? **lastPaid + 1 : 0;
    // The count comes first, so that what another keeper sends meanwhile is in the journal by the next line.
    const auto count = rpc.minedCount(account, stop);
    LIFECHAIN_CHECK(count);
    const auto known = sender.journal().knownNonces(account, first);
    LIFECHAIN_CHECK(known);

    int searches = 0;
    for (std::uint64_t above = *count; above > first; --above) {
        if (known->contains(above - 1))
            continue;
        if (++searches > mostSearches)
            return ifUnsure;
        const auto sent = findByNonce(rpc, account, above - 1, stop);
        LIFECHAIN_CHECK(sent);
        if (!*sent)
            return ifUnsure;
        if ((*sent)->to == world && generationsIn((*sent)->data) > 0)
            return true;
    }
    return false;
}

} // namespace lifechain
