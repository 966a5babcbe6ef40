#pragma once

#include "chain/arena/Arena.h"

namespace lifechain {

/// The arena of each chain, in a small file that the window and the command line share. A chain is known by
/// its id and its first block, so a devnet that was reset has none. Any thread may use it.
class KnownArenas
{
public:
    static QString defaultFile();

    explicit KnownArenas(QString file = defaultFile());

    Result<std::optional<Address>> find(const Network& network) const;
    Result<> remember(const Network& network, const Address& arena) const;

    /// Returns nullopt if no arena is known, or if a local chain no longer has it.
    Result<std::optional<Arena>> open(const Connection& connection, std::stop_token stop = {}) const;
    /// Opens the arena at this address and, on success, remembers it.
    Result<Arena> join(const Connection& connection, const Address& arena, std::stop_token stop = {}) const;

private:
    QString m_file;
};

} // namespace lifechain
