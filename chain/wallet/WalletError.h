#pragma once

#include "core/base/Error.h"

namespace lifechain {

enum class WalletError {
    KeyEmpty,
    KeyLength = with<field::Count>(),
    KeyNotHex = with<field::Position>(),
    KeyOutOfRange,
    PhraseLength = with<field::Count>(),
    PhraseWord = with<field::Position>(),
    PhraseChecksum,
    BadPath, ///< Never quotes the text, which may be a phrase pasted in the wrong field.

    // No error quotes the password file's path, since it may be the password itself.
    KeystoreUnreadable = with<field::Path, field::Reason>(),
    KeystoreTooLarge = with<field::Path, field::LimitKiB>(),
    PasswordUnreadable = with<field::Reason>(),
    PasswordTooLarge = with<field::LimitKiB>(),
    NotKeystore,
    KeystoreVersion = with<field::Version>(),
    KeystoreField = with<field::Name>(),
    KeystoreUnsupported = with<field::Name>(),
    KeystoreTooCostly,
    WrongPassword,
    KeystoreAddress = with<field::Account, field::OtherAccount>(),
    PasswordEmpty,
    PasswordsDiffer,
    KeystoreExists = with<field::Path>(),
    KeystoreUnwritable = with<field::Path, field::Reason>(),

    NoKeychain,
    KeychainLocked,
    SecretNotFound, ///< From a SecretStore. A locked keyring says this too.
    NotStored,      ///< What was read back differs from what was written.
    KeyNotFound = with<field::Account>(),
    KeyDamaged = with<field::Account>(),
    InfuraKeyNotFound,
    NoAccount,
    UnknownAccount = with<field::Account>(),
    NotRemoved,
    BadName = with<field::Limit>(),
    NameTaken = with<field::Name, field::Account>(),
    UnknownName = with<field::Name>(),
    UnknownNode = with<field::Name, field::Choices>(),
    NoNodes,
    NodeUrlNotFound = with<field::Name>(),
    NodesUnusable = with<field::Path>(),
    NodesTooNew = with<field::Path>(),

    AccountsDamaged = with<field::Path>(),
    AccountsTooNew = with<field::Path>(),
    AccountsUnwritable = with<field::Path, field::Reason>(),
};

} // namespace lifechain
