#pragma once

#include "chain/wallet/SecretKey.h"

#include <stop_token>

namespace lifechain {

/// Opens a V3 keystore (scrypt or PBKDF2). It takes seconds, so keep it off the GUI thread.
Result<SecretKey> decryptKeystore(const QByteArray& json, const Secret& password, std::stop_token stop = {});

/// Reads and opens a keystore file. The password is the first line of its own file, in UTF-8 or UTF-16.
Result<SecretKey> readKeystore(const QString& keystorePath, const QString& passwordPath,
                               std::stop_token stop = {});

/// Reads and opens a keystore file with a typed password.
Result<SecretKey> readKeystore(const QString& keystorePath, const Secret& password,
                               std::stop_token stop = {});

/// The first line of a file, untrimmed.
Result<Secret> readPasswordFile(const QString& path);

/// Makes a V3 keystore with scrypt at geth's standard cost. It takes seconds.
Result<QByteArray> encryptKeystore(const SecretKey& key, const Secret& password, std::stop_token stop = {});
/// Writes a file that only its owner can read. It never replaces one, which may hold another key.
Result<> writeKeystore(const QString& path, const SecretKey& key, const Secret& password,
                       std::stop_token stop = {});

} // namespace lifechain
