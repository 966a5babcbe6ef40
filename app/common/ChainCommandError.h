#pragma once

#include "core/base/Error.h"

namespace lifechain {

/// What only the command line's `chain` and `devnet` commands can run into.
enum class ChainCommandError {
    TwoNetworks,
    FolderWithoutDevnet,
    KeystoreNeedsPassword,
    NoSigner,
    NeedsYes,
    Declined,
    BadPort, ///< 1: the number
    GanacheAbsent,
};

/// True if the options themselves are at fault, whatever state the chain is in.
inline bool isBadUsage(const Error& error)
{
    using enum ChainCommandError;
    return error.is(TwoNetworks) || error.is(FolderWithoutDevnet) || error.is(KeystoreNeedsPassword) ||
           error.is(BadPort);
}

} // namespace lifechain
