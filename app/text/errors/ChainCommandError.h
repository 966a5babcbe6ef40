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
    BadPort = with<field::Port>(),
    RulesWithChallenge = with<field::Option>(),
    BadGridSide = with<field::Limit>(),
    NeedsSource,
    NodeAbsent = with<field::Name>(),
    TwoAccounts,
    RewardNeedsInterval,
    NeedsPassword,
    KeystoreNeedsFile,
    BadInterval = with<field::Text>(),
    BadFingerprint = with<field::Text>(),
    NotAPage = with<field::Path>(),
    UrlFileUnreadable,
    BadHash,
    NeedsRivals,
    KeyKept,
    NothingPending,
    ResendRefused,
    JumpDisconnected,
    EditedByOther = with<field::Account, field::Generation>(),
    EditedSince = with<field::Generation>(),  ///< A warning.
    EditsUnknown = with<field::Generation>(), ///< A warning. The cause says why.
    DryRun,                                   ///< Not a failure: it only ends the command early.
};

/// True if the options themselves are at fault, whatever state the chain is in.
inline bool isBadUsage(const Error& error)
{
    using enum ChainCommandError;
    return error.is(TwoNetworks) || error.is(FolderWithoutDevnet) || error.is(KeystoreNeedsPassword) ||
           error.is(BadPort) || error.is(TwoAccounts) || error.is(RewardNeedsInterval) ||
           error.is(NeedsPassword) || error.is(KeystoreNeedsFile) || error.is(BadInterval) ||
           error.is(BadFingerprint) || error.is(NeedsRivals);
}

} // namespace lifechain
