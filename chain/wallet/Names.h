#pragma once

#include "chain/wallet/WalletError.h"
#include "core/base/Try.h"

#include <QString>

namespace lifechain {

/// The name of an account or a node, trimmed. It may be empty. Names are stored in plain files and typed in
/// place of addresses, so one that could be an address, a key or a URL is `BadName`.
Result<QString> cleanWalletName(const QString& typed);

} // namespace lifechain
