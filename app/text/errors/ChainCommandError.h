#pragma once

#include "core/base/Error.h"

namespace lifechain {

/// Errors that only the `chain`, `wallet` and `devnet` commands return.
enum class ChainCommandError {
    TwoNetworks,
    FolderWithoutDevnet,
    KeystoreNeedsPassword,
    NoSigner,
    NeedsYes,
    Declined,
    RestDeclined,
    NeedsSpent, ///< The cause says why.
    BadPort,    ///< 1: the number
    GanacheAbsent,
    TwoAccounts,
    RewardNeedsInterval,
    NeedsPassword,
    KeystoreNeedsFile,
    BadInterval,    ///< 1: the text
    BadFingerprint, ///< 1: the text
    UrlFileUnreadable,
    KeyKept,
    NothingPending,
    ResendRefused,
    JumpDisconnected,
    EditedByOther, ///< 1: the editor; 2: the generation
    EditedSince,   ///< A warning. 1: the generation
    EditsUnknown,  ///< A warning. 1: the generation. The cause says why.
    DryRun,        ///< No failure: it only ends the command early.
};

/// True if the options themselves are at fault, whatever state the chain is in.
inline bool isBadUsage(const Error& error)
{
    using enum ChainCommandError;
    return error.is(TwoNetworks) || error.is(FolderWithoutDevnet) || error.is(KeystoreNeedsPassword) ||
           error.is(BadPort) || error.is(TwoAccounts) || error.is(RewardNeedsInterval) ||
           error.is(NeedsPassword) || error.is(KeystoreNeedsFile) || error.is(BadInterval) ||
           error.is(BadFingerprint);
}

} // namespace lifechain
