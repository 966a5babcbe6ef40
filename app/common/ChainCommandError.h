#pragma once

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

} // namespace lifechain
