#include "chain/lens/LensAccounts.h"

#include "chain/rpc/Reply.h"

namespace lifechain {
namespace {

Result<std::vector<LensAccount>> fetchLensAccounts(const LensApi& api, const char* filter,
                                                   const QJsonArray& addresses, std::stop_token stop)
{
    LIFECHAIN_TRY(
        list,
        api.query({"accountsBulk", "AccountsBulkRequest", lensAccountFields, {{filter, addresses}}}, stop));
    if (!list.isArray())
        return fail(LensError::BadReply);
    std::vector<LensAccount> accounts;
    for (const QJsonValue json : list.toArray()) {
        LIFECHAIN_TRY(account, lensAccountFrom(json));
        accounts.push_back(account);
    }
    return accounts;
}

} // namespace

Result<LensAccount> lensAccountFrom(const QJsonValue& json)
{
    constexpr qsizetype longestName = 80;
    const auto address = addressFromJson(json["address"]);
    const auto owner = addressFromJson(json["owner"]);
    if (!address || !owner)
        return fail(LensError::BadReply);
    return LensAccount{*address, *owner, json["username"]["value"].toString().left(longestName)};
}

Result<std::vector<LensAccount>> lensAccountsOwnedBy(const LensApi& api, const Address& owner,
                                                     std::stop_token stop)
{
    auto owned = fetchLensAccounts(api, "ownedBy", {owner.toString()}, stop);
    if (owned && owned->empty())
        return fail(LensError::NoAccounts, field::Account{owner});
    return owned;
}

Result<std::vector<std::optional<LensAccount>>>
checkLensClaims(const LensApi& api, std::span<const LensClaim> claims, std::stop_token stop)
{
    constexpr std::size_t mostInOneRequest = 25;
    std::vector<std::optional<LensAccount>> verdicts;
    while (!claims.empty()) {
        const auto some = claims.first(std::min(claims.size(), mostInOneRequest));
        QJsonArray addresses;
        for (const LensClaim& claim : some)
            addresses.append(claim.account.toString());
        LIFECHAIN_TRY(accounts, fetchLensAccounts(api, "addresses", addresses, stop));
        for (const LensClaim& claim : some) {
            const auto found = std::ranges::find(accounts, claim.account, &LensAccount::address);
            const bool holds = found != accounts.end() && found->owner == claim.owner;
            verdicts.push_back(holds ? std::optional(*found) : std::nullopt);
        }
        claims = claims.subspan(some.size());
    }
    return verdicts;
}

} // namespace lifechain
