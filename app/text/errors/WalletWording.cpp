#include "app/text/errors/Wording.h"

#include "chain/codec/CodecError.h"
#include "chain/storage/Database.h"
#include "chain/wallet/WalletError.h"

namespace lifechain {

// NOLINTNEXTLINE(readability-function-size): it is one table.
std::vector<Wording> walletWording()
{
    return {
        {CodecError::AddressEmpty, Wording::tr("The address is empty. An address is 0x and 40 hex digits.")},
        {CodecError::AddressLength,
         Wording::tr("That is not an address: it has {count} hex digits, and an address has 40.")},
        {CodecError::AddressNotHex, Wording::tr("That is not an address: character {position} is not a hex "
                                                "digit. An address is 0x and 40 hex digits.")},
        {CodecError::AddressChecksum,
         Wording::tr("The address {text} fails its checksum, so it probably has a typing mistake.")},
        {CodecError::BadAmount,
         Wording::tr("“{text}” is not an amount. Write one such as 0.05 or 0,05, with no digit groups.")},
        {CodecError::AmountTooPrecise, Wording::tr("The amount “{text}” has more than {limit} decimals.")},
        {CodecError::AmountAmbiguous,
         Wording::tr("The amount “{text}” is ambiguous. Write “{asThousands}” if it has thousands, or "
                     "“{asDecimals}” if it has decimals.")},
        {CodecError::AmountZero, Wording::tr("The amount must be more than 0.")},
        {CodecError::BadRlp, Wording::tr("The data is not valid RLP.")},
        {CodecError::BadAbiType, Wording::tr("“{name}” is not a list of Solidity types.")},
        {CodecError::BadAbiValue, Wording::tr("A value does not fit the Solidity type {name}.")},
        {CodecError::BadAbiData, Wording::tr("The contract's answer does not have the expected form.")},

        {WalletError::KeyEmpty, Wording::tr("The private key is empty. A key is 64 hex digits.")},
        {WalletError::KeyLength,
         Wording::tr("That is not a private key: it has {count} hex digits, and a key has 64.")},
        {WalletError::KeyNotHex,
         Wording::tr(
             "That is not a private key: character {position} is not a hex digit. A key is 64 hex digits.")},
        {WalletError::KeyOutOfRange,
         Wording::tr("That is not a private key: it is zero, or too large for Ethereum's curve.")},
        {WalletError::PhraseLength,
         Wording::tr(
             "That is not a recovery phrase: it has {count} words, and a phrase has 12, 15, 18, 21 or 24.")},
        {WalletError::PhraseWord,
         Wording::tr(
             "Word {position} of the recovery phrase is not in BIP-39's English list. Check its spelling.")},
        {WalletError::PhraseChecksum,
         Wording::tr("The recovery phrase fails its checksum, so a word is wrong or out of order.")},
        {WalletError::BadPath,
         Wording::tr(
             "That is not a derivation path. Write one such as m/44'/60'/1'/0/0, with numbers below 2^31.")},
        {WalletError::KeystoreUnreadable, Wording::tr("Cannot read the keystore {path}: {reason}.")},
        {WalletError::KeystoreTooLarge,
         Wording::tr("{path} is not a keystore: it is larger than {limitKiB} KiB.")},
        {WalletError::PasswordUnreadable, Wording::tr("Cannot read the password file: {reason}.")},
        {WalletError::PasswordTooLarge,
         Wording::tr(
             "The password file is larger than {limitKiB} KiB. It should hold one line, the password.")},
        {WalletError::NotKeystore,
         Wording::tr("That file is not a keystore: it is not valid JSON with a “crypto” section.")},
        {WalletError::KeystoreVersion,
         Wording::tr("The keystore has version {version}, and Lifechain reads only version 3.")},
        {WalletError::KeystoreField,
         Wording::tr("The keystore is damaged: its “{name}” is missing or malformed.")},
        {WalletError::KeystoreUnsupported,
         Wording::tr("The keystore uses “{name}”, which Lifechain does not support.")},
        {WalletError::KeystoreTooCostly,
         Wording::tr(
             "The keystore asks for far more memory or work than any wallet uses, so it was not opened.")},
        {WalletError::WrongPassword,
         Wording::tr("The password is wrong for this keystore, or the keystore is damaged.")},
        {WalletError::KeystoreAddress, Wording::tr("The keystore is damaged: it names the account {account}, "
                                                   "but holds the key of {otherAccount}.")},
        {WalletError::PasswordEmpty,
         Wording::tr("The password is empty. A keystore needs one, or anyone with the file has the key.")},
        {WalletError::PasswordsDiffer, Wording::tr("The two passwords differ.")},
        {WalletError::KeystoreExists,
         Wording::tr("{path} exists already. It may hold another key, so it was not replaced.")},
        {WalletError::KeystoreUnwritable, Wording::tr("Cannot write the keystore {path}: {reason}.")},
        {WalletError::NoKeychain,
         Wording::tr(
             "There is no keychain to keep secrets in. Start one, such as GNOME Keyring or KWallet.")},
        {WalletError::KeychainLocked, Wording::tr("The keychain is locked. Unlock it and try again.")},
        {WalletError::SecretNotFound, Wording::tr("The keychain is locked, or has no such entry.")},
        {WalletError::NotStored,
         Wording::tr("The keychain did not give back what was just stored, so it cannot be relied on.")},
        {WalletError::KeyNotFound,
         Wording::tr("The keychain did not give the key of {account}. It is probably locked: unlock it and "
                     "try again. If it is not, it has lost the key: import the account again from its phrase "
                     "or a keystore.")},
        {WalletError::KeyDamaged,
         Wording::tr("The keychain's entry for {account} is not that account's key.")},
        {WalletError::InfuraKeyNotFound,
         Wording::tr("The keychain is locked, or holds no Infura API key. Unlock it, or enter a key in the "
                     "wallet panel or with “lifechain-cli wallet infura”.")},
        {WalletError::NoAccount,
         Wording::tr("There is no account yet. Create or import one in the wallet panel, which needs a "
                     "keychain. Only the local devnet works without one.")},
        {WalletError::UnknownAccount, Wording::tr("The wallet has no account {account}.")},
        {WalletError::BadName, Wording::tr("A name has at most {limit} characters on one line, and must not "
                                           "look like an address, a key or a URL.")},
        {WalletError::NameTaken, Wording::tr("The account {account} is already called “{name}”.")},
        {WalletError::UnknownName, Wording::tr("No account is called “{name}”.")},
        {WalletError::UnknownNode, Wording::tr("No node is called “{name}”. There are: {choices}.")},
        {WalletError::NoNodes, Wording::tr("No node is remembered yet.")},
        {WalletError::NodeUrlNotFound,
         Wording::tr(
             "The URL of “{name}” is not in the keychain. Unlock the keychain, or give the URL again.")},
        {WalletError::NodesUnusable,
         Wording::tr(
             "The list of nodes in {path} is damaged or cannot be written. Mend it, or move it away.")},
        {WalletError::NodesTooNew,
         Wording::tr("The list of nodes in {path} was written by a newer Lifechain, so it is left alone.")},
        {WalletError::NotRemoved,
         Wording::tr("The keychain still has the entry that it was asked to delete.")},
        {WalletError::AccountsDamaged, Wording::tr("The list of accounts in {path} is damaged or unreadable. "
                                                   "The keys in the keychain are untouched.")},
        {WalletError::AccountsTooNew,
         Wording::tr(
             "The list of accounts in {path} was written by a newer Lifechain. Update Lifechain to use it.")},
        {WalletError::AccountsUnwritable,
         Wording::tr("Cannot write the list of accounts to {path}: {reason}.")},

        {StorageError::Unusable, Wording::tr("Cannot use the database {path}: {reason}.")},
        {StorageError::Damaged,
         Wording::tr("The database {path} is damaged ({reason}), and was left as it is. It holds no key or "
                     "world. To go on, wait until your transactions are mined and move it aside. Without the "
                     "journal, a keeper asks before its budget starts afresh.")},
        {StorageError::TooNew,
         Wording::tr("The database {path} was written by a newer Lifechain. Update Lifechain to use it.")},
    };
}

} // namespace lifechain
