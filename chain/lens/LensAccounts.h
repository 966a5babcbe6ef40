#pragma once

#include "chain/lens/LensApi.h"

namespace lifechain {

/// A contract on Lens Chain that posts for its owner.
struct LensAccount {
    Address address;
    Address owner;
    /// As in "lens/ada", or empty. It is untrusted text.
    QString name;

    /// The name, or else the address.
    QString label() const { return name.isEmpty() ? address.toString() : name; }
};

/// What to select of an `Account` for `lensAccountFrom`.
inline constexpr const char* lensAccountFields = "address owner username { value }";
Result<LensAccount> lensAccountFrom(const QJsonValue& json);

/// Anyone can hand an account to an address, so none of these may be shown as that address's until its owner
/// has chosen it. Fails with `NoAccounts` if there is none.
Result<std::vector<LensAccount>> lensAccountsOwnedBy(const LensApi& api, const Address& owner,
                                                     std::stop_token stop = {});

/// A profile's claim to a Lens account.
struct LensClaim {
    Address account;
    /// The profile's owner.
    Address owner;

    bool operator==(const LensClaim&) const = default;
};

/// For each claim, the account if Lens says that the same address owns it, and otherwise nullopt.
Result<std::vector<std::optional<LensAccount>>>
checkLensClaims(const LensApi& api, std::span<const LensClaim> claims, std::stop_token stop = {});

} // namespace lifechain
