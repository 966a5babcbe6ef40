#pragma once

#include "chain/wallet/SecretKey.h"

#include <stop_token>

namespace lifechain {

/// Opens a V3 keystore (scrypt or PBKDF2). It takes seconds, so keep it off the GUI thread.
Result<SecretKey> decryptKeystore(const QByteArray& json, const Secret& password, std::stop_token stop = {});

/// The same from two files. The password is the first line of its file, in UTF-8 or UTF-16.
Result<SecretKey> readKeystore(const QString& keystorePath, const QString& passwordPath,
                               std::stop_token stop = {});

/// The same with a password that was typed.
Result<SecretKey> readKeystore(const QString& keystorePath, const Secret& password,
                               std::stop_token stop = {});

/// The first line of a file, as it stands.
Result<Secret> readPasswordFile(const QString& path);

/// A V3 keystore with scrypt at geth's standard cost. It takes seconds too.
Result<QByteArray> encryptKeystore(const SecretKey& key, const Secret& password, std::stop_token stop = {});
/// To a new file that only its owner can read. An existing file may be another key, and is never replaced.
Result<> writeKeystore(const QString& path, const SecretKey& key, const Secret& password,
                       std::stop_token stop = {});

} // namespace lifechain
