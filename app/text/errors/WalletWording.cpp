#include "app/text/errors/Wording.h"

#include "chain/codec/CodecError.h"
#include "chain/storage/Database.h"
#include "chain/wallet/WalletError.h"

namespace lifechain {

QString Wording::of(CodecError code)
{
    switch (code) {
    case CodecError::AddressEmpty:
        return tr("The address is empty. An address is 0x and 40 hex digits.");
    case CodecError::AddressLength:
        return tr("That is not an address: it has %1 hex digits, and an address has 40.");
    case CodecError::AddressNotHex:
        return tr(
            "That is not an address: character %1 is not a hex digit. An address is 0x and 40 hex digits.");
    case CodecError::AddressChecksum:
        return tr("The address %1 fails its checksum, so it probably has a typing mistake.");
    case CodecError::BadAmount:
        return tr("“%1” is not an amount. Write one such as 0.05 or 0,05, with no digit groups.");
    case CodecError::AmountTooPrecise:
        return tr("The amount “%1” has more than %2 decimals.");
    case CodecError::AmountAmbiguous:
        return tr(
            "The amount “%1” is ambiguous. Write “%2” if it has thousands, or “%3” if it has decimals.");
    case CodecError::AmountZero:
        return tr("The amount must be more than 0.");
    case CodecError::BadRlp:
        return tr("The data is not valid RLP.");
    case CodecError::BadAbiType:
        return tr("“%1” is not a list of Solidity types.");
    case CodecError::BadAbiValue:
        return tr("A value does not fit the Solidity type %1.");
    case CodecError::BadAbiData:
        return tr("The contract's answer does not have the expected form.");
    }
    return {};
}

QString Wording::of(WalletError code)
{
    switch (code) {
    case WalletError::KeyEmpty:
        return tr("The private key is empty. A key is 64 hex digits.");
    case WalletError::KeyLength:
        return tr("That is not a private key: it has %1 hex digits, and a key has 64.");
    case WalletError::KeyNotHex:
        return tr("That is not a private key: character %1 is not a hex digit. A key is 64 hex digits.");
    case WalletError::KeyOutOfRange:
        return tr("That is not a private key: it is zero, or too large for Ethereum's curve.");
    case WalletError::PhraseLength:
        return tr("That is not a recovery phrase: it has %1 words, and a phrase has 12, 15, 18, 21 or 24.");
    case WalletError::PhraseWord:
        return tr("Word %1 of the recovery phrase is not in BIP-39's English list. Check its spelling.");
    case WalletError::PhraseChecksum:
        return tr("The recovery phrase fails its checksum, so a word is wrong or out of order.");
    case WalletError::BadPath:
        return tr(
            "That is not a derivation path. Write one such as m/44'/60'/1'/0/0, with numbers below 2^31.");
    case WalletError::KeystoreUnreadable:
        return tr("Cannot read the keystore %1: %2.");
    case WalletError::KeystoreTooLarge:
        return tr("%1 is not a keystore: it is larger than %2 KiB.");
    case WalletError::PasswordUnreadable:
        return tr("Cannot read the password file: %1.");
    case WalletError::PasswordTooLarge:
        return tr("The password file is larger than %1 KiB. It should hold one line, the password.");
    case WalletError::NotKeystore:
        return tr("That file is not a keystore: it is not valid JSON with a “crypto” section.");
    case WalletError::KeystoreVersion:
        return tr("The keystore has version %1, and Lifechain reads only version 3.");
    case WalletError::KeystoreField:
        return tr("The keystore is damaged: its “%1” is missing or malformed.");
    case WalletError::KeystoreUnsupported:
        return tr("The keystore uses “%1”, which Lifechain does not support.");
    case WalletError::KeystoreTooCostly:
        return tr(
            "The keystore asks for far more memory or work than any wallet uses, so it was not opened.");
    case WalletError::WrongPassword:
        return tr("The password is wrong for this keystore, or the keystore is damaged.");
    case WalletError::KeystoreAddress:
        return tr("The keystore is damaged: it names the account %1, but holds the key of %2.");
    case WalletError::PasswordEmpty:
        return tr("The password is empty. A keystore needs one, or anyone with the file has the key.");
    case WalletError::PasswordsDiffer:
        return tr("The two passwords differ.");
    case WalletError::KeystoreExists:
        return tr("%1 exists already. It may hold another key, so it was not replaced.");
    case WalletError::KeystoreUnwritable:
        return tr("Cannot write the keystore %1: %2.");
    case WalletError::NoKeychain:
        return tr("There is no keychain to keep secrets in. Start one, such as GNOME Keyring or KWallet.");
    case WalletError::KeychainLocked:
        return tr("The keychain is locked. Unlock it and try again.");
    case WalletError::SecretNotFound:
        return tr("The keychain is locked, or has no such entry.");
    case WalletError::NotStored:
        return tr("The keychain did not give back what was just stored, so it cannot be relied on.");
    case WalletError::KeyNotFound:
        return tr(
            "The keychain did not give the key of %1. It is probably locked: unlock it and try again. If it "
            "is not, it has lost the key: import the account again from its phrase or a keystore.");
    case WalletError::KeyDamaged:
        return tr("The keychain's entry for %1 is not that account's key.");
    case WalletError::InfuraKeyNotFound:
        return tr("The keychain is locked, or holds no Infura API key. Unlock it, or enter a key in the "
                  "wallet panel or with “lifechain-cli wallet infura”.");
    case WalletError::NoAccount:
        return tr("There is no account yet. Create or import one in the wallet panel, which needs a "
                  "keychain. Only the local devnet works without one.");
    case WalletError::UnknownAccount:
        return tr("The wallet has no account %1.");
    case WalletError::NotRemoved:
        return tr("The keychain still has the entry that it was asked to delete.");
    case WalletError::AccountsDamaged:
        return tr(
            "The list of accounts in %1 is damaged or unreadable. The keys in the keychain are untouched.");
    case WalletError::AccountsTooNew:
        return tr("The list of accounts in %1 was written by a newer Lifechain. Update Lifechain to use it.");
    case WalletError::AccountsUnwritable:
        return tr("Cannot write the list of accounts to %1: %2.");
    }
    return {};
}

QString Wording::of(StorageError code)
{
    switch (code) {
    case StorageError::Unusable:
        return tr("Cannot use the database %1: %2.");
    case StorageError::Damaged:
        return tr(
            "The database %1 is damaged (%2), and was left as it is. It holds no key or world. To go on, "
            "wait until your transactions are mined and move it aside. Without the journal, a "
            "keeper asks before its budget starts afresh.");
    case StorageError::TooNew:
        return tr("The database %1 was written by a newer Lifechain. Update Lifechain to use it.");
    }
    return {};
}

} // namespace lifechain
