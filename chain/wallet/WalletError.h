#pragma once

namespace lifechain {

enum class WalletError {
    KeyEmpty,
    KeyLength, ///< 1: how many digits it has
    KeyNotHex, ///< 1: the position of the first bad character, from 1
    KeyOutOfRange,
    PhraseLength, ///< 1: how many words it has
    PhraseWord,   ///< 1: the position of the first unknown word, from 1
    PhraseChecksum,
    BadPath, ///< Never quotes the text, which may be a phrase pasted in the wrong field.

    // No error quotes the password file's path, since it may be the password itself.
    KeystoreUnreadable, ///< 1: the path; 2: the system's reason
    KeystoreTooLarge,   ///< 1: the path; 2: the most kibibytes
    PasswordUnreadable, ///< 1: the system's reason
    PasswordTooLarge,   ///< 1: the most kibibytes
    NotKeystore,
    KeystoreVersion,     ///< 1: its version
    KeystoreField,       ///< 1: the field that is missing or malformed
    KeystoreUnsupported, ///< 1: the cipher or function that it names
    KeystoreTooCostly,
    WrongPassword,
    KeystoreAddress, ///< 1: the address it names; 2: the address of its key
    PasswordEmpty,
    PasswordsDiffer,
    KeystoreExists,     ///< 1: the path
    KeystoreUnwritable, ///< 1: the path; 2: the system's reason

    NoKeychain,
    KeychainLocked,
    SecretNotFound, ///< From a SecretStore. A locked keyring says this too.
    NotStored,      ///< What was read back differs from what was written.
    KeyNotFound,    ///< 1: the account
    KeyDamaged,     ///< 1: the account
    InfuraKeyNotFound,
    NoAccount,
    UnknownAccount, ///< 1: the address
    NotRemoved,

    AccountsDamaged,    ///< 1: the path
    AccountsTooNew,     ///< 1: the path
    AccountsUnwritable, ///< 1: the path; 2: the system's reason
};

} // namespace lifechain
