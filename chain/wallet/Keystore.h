#pragma once

#include "chain/wallet/SecretKey.h"

#include <stop_token>

namespace lifechain {

/// Opens a V3 keystore (scrypt or PBKDF2). It takes seconds, so keep it off the GUI thread.
Result<SecretKey> decryptKeystore(const QByteArray& json, const Secret& password, std::stop_token stop = {});

/// The same from two files. The password is the first line of its file, in UTF-8 or UTF-16.
Result<SecretKey> readKeystore(const QString& keystorePath, const QString& passwordPath,
                               std::stop_token stop = {});

} // namespace lifechain
