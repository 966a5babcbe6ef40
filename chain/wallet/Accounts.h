#pragma once

#include "chain/codec/Address.h"
#include "chain/wallet/WalletError.h"

namespace lifechain {

enum class Backup {
    Made,
    /// Its phrase was not confirmed, and no keystore exported.
    Missing,
    /// Like `Missing`, and the account has been used where money may be real.
    Urgent,
};

/// Which keys the keychain holds. It is kept outside the keychain, which cannot say while it is locked.
struct Accounts {
    std::vector<Address> all;
    /// The account that signs. Set unless `all` is empty.
    std::optional<Address> current;
    /// The accounts without a backup, and those of them whose backup is `Urgent`.
    std::vector<Address> notBackedUp;
    std::vector<Address> atRisk;
    /// In the order of `all`. An account without a name has an empty one.
    std::vector<QString> names;

    QString nameOf(const Address& account) const;
    /// The account with this name, in any case, or at this address.
    Result<Address> find(const QString& typed) const;
    /// Any address, or else the account with this name.
    Result<Address> recipient(const QString& typed) const;
    /// The clean name, unless another account than `account` has it.
    Result<QString> freeName(const QString& typed, const std::optional<Address>& account) const;

    bool operator==(const Accounts&) const = default;
};

/// The file that the window and the command line share, under the XDG data folder.
QString defaultAccountsFile();

/// No file means no accounts. A file that cannot be understood is an error, and is never replaced.
Result<Accounts> readAccounts(const QString& file);
/// Adds the account if it is new, and makes it the current one. A `backup` is recorded in the same write.
Result<> recordAccount(const QString& file, const Address& account, std::optional<Backup> backup = {});
/// `Urgent` changes nothing for an account that has a backup.
Result<> recordBackup(const QString& file, const Address& account, Backup backup);
/// An empty name removes the one that it has.
Result<> recordName(const QString& file, const Address& account, const QString& name);

/// If it was the current one, the newest of the others takes its place.
Result<> forgetAccount(const QString& file, const Address& account);

} // namespace lifechain
