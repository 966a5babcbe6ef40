#pragma once

#include "chain/clients/Board.h"
#include "chain/clients/Connection.h"

namespace lifechain {

/// A world as one block left it.
struct WorldState {
    /// The world's rule with its torus, its cells and its generation.
    Pattern pattern;
    Address owner;
    /// Whether anyone may edit.
    bool open = false;
    std::uint64_t block = 0;

    bool mayEdit(const Address& account) const { return open || account == owner; }
};

/// A `World` contract. It reads by itself, and for a change it makes the `Call` that a Connection
/// prepares and sends. Blocking, unchanging and cheap to copy, like its Connection.
class World
{
public:
    /// The most generations that `step` puts in one transaction.
    static constexpr int longestStep = 10'000;

    /// Deploys Life on a 32×32 torus, with a few gliders. The receipt's `deployed` is its address.
    static Call deployment(bool openToAll = false);
    /// Fails with `NoContract`, `NotAWorld` or `TooNew`.
    static Result<World> open(const Connection& connection, const Address& address,
                              std::stop_token stop = {});

    const Address& address() const { return m_address; }
    int version() const { return m_version; }
    int side() const { return static_cast<int>(m_rule.grid().width); }
    /// With its torus.
    const Rule& rule() const { return m_rule; }
    /// The block of its deployment, where its events begin.
    std::uint64_t firstBlock() const { return m_firstBlock; }

    /// At the latest block, or at a given one.
    Result<WorldState> read(std::stop_token stop = {}, BlockTag block = {}) const;

    /// Replaces the board with cells that lie on the torus (see `fitToWorld`). With `expected`, it
    /// reverts with `BoardMoved` unless the board is still exactly that.
    Call setCells(const Cells& cells, const std::optional<Cells>& expected = {}) const;
    Result<Call> step(const BigInt& generations = 1) const;

    /// The board that a transaction left, from its last event. Nothing if it did not touch this world.
    std::optional<Pattern> boardAfter(const Receipt& receipt) const;

private:
    World(Rpc rpc, const Address& address);

    Rpc m_rpc;
    Address m_address;
    int m_version = 0;
    Rule m_rule;
    std::uint64_t m_firstBlock = 0;
};

} // namespace lifechain
