#pragma once

#include "chain/codec/Address.h"
#include "chain/wallet/WalletError.h"

namespace lifechain {

/// Which keys the keychain holds. It is kept outside the keychain, which cannot say while it is locked.
struct Accounts {
    std::vector<Address> all;
    /// The one that signs. Set unless `all` is empty.
    std::optional<Address> current;
};

/// The file that the window and the command line share, under the XDG data folder.
QString defaultAccountsFile();

/// No file means no accounts. A file that cannot be understood is an error, and is never replaced.
Result<Accounts> readAccounts(const QString& file);
/// Adds the account if it is new, and makes it the current one.
Result<> recordAccount(const QString& file, const Address& account);
/// If it was the current one, the newest of the others takes its place.
Result<> forgetAccount(const QString& file, const Address& account);

} // namespace lifechain
