#pragma once

#include "chain/codec/Abi.h"
#include "chain/sending/Connection.h"
#include "chain/world/Board.h"

namespace lifechain {

/// A world's state at one block.
struct WorldState {
    /// The world's rule with its grid, its cells and its generation.
    Pattern pattern;
    /// Zero if the contract has none.
    Address owner;
    /// Whether anyone may edit.
    bool open = false;
    std::uint64_t block = 0;

    // Only worlds from version 3 on have these.
    /// The block of the last step or edit.
    std::optional<std::uint64_t> changedAt;
    /// Empty until the owner gives one. It is safe to show, as plain text.
    QString name;
    /// Who may accept ownership, or zero.
    Address pendingOwner;
};

/// A step or an edit, and the board that it left.
struct WorldEvent {
    bool isEdit = false;
    Pattern board;
    std::uint64_t block = 0;
    Hash blockHash{};
    /// Its place among the block's logs.
    std::uint64_t index = 0;
    /// Who made an edit. The history's cache does not keep it.
    std::optional<Address> editor;
    /// From version 3 on, the block of the event before it, or 0. The cache does not keep this either.
    std::optional<std::uint64_t> previousBlock;
};

/// The results of `snapshot()` in the newest version.
inline constexpr std::string_view snapshotAbiType = "(uint64,address,bool,uint256[],uint56,string,address)";

/// The rule, with its torus, that a contract's `size()` and `rule()` stand for, unless no world can have it.
std::optional<Rule> worldRuleOf(const BigInt& side, const BigInt& birth, const BigInt& survival);

class WorldImplementation;

/// Client of a world contract. It reads the chain directly, and for a change it builds a `Call` for a Sender.
/// Calls block. It is immutable and cheap to copy, like its Connection.
class World
{
public:
    /// The most transactions that `splitJump` makes of one jump.
    static constexpr int mostParts = 1'000;
    static constexpr int newestVersion = 3;

    /// Deploys Life on a 32×32 torus, with a few gliders. The receipt's `deployed` is its address.
    static Call deployment(bool openToAll = false);
    /// Deploys a world of side 32, 64, 128 or 256 with any B/S rule. A grid in the rule must be that torus.
    static Result<Call> deployment(const Rule& rule, const BigInt& side, bool openToAll);
    /// Fails with `NoContract`, `NotAWorld` or `TooNew`.
    static Result<World> open(const Connection& connection, const Address& address,
                              std::stop_token stop = {});
    /// A world of the newest version whose facts are known already, as in the gallery. It asks nothing.
    static World listed(const Connection& connection, const Address& address, const Rule& rule,
                        std::uint64_t firstBlock);

    /// The name of the chain's coin.
    const QString& coin() const { return m_coin; }
    const Rpc& rpc() const { return m_rpc; }
    const Address& address() const { return m_address; }
    /// 0 for the original contract.
    int version() const { return m_version; }
    /// Fails with `NoEvents` unless it counts generations, and logs each step and edit.
    Result<> checkHasHistory() const;
    /// False only if the state shows that nobody has stepped it yet.
    bool mayHaveStepped(const WorldState& state) const;
    /// What to warn of when it is opened.
    std::optional<Error> caveat() const;
    int side() const { return static_cast<int>(m_rule.grid().width); }
    /// How many 256-bit words hold the board.
    int words() const { return side() * side() / 256; }
    /// Includes the board as its grid: a torus, or for the original contract a plane.
    const Rule& rule() const { return m_rule; }
    /// The part of the board that the contract computes, if that is not all. Cells around it count as
    /// neighbours for one step, which erases them.
    std::optional<Rect> livingArea() const;
    /// A board as a pattern that runs elsewhere as it would here. A board with cells in the dead border
    /// cannot, and is returned as it is, so that no cell is lost.
    Pattern portable(Pattern board) const;
    /// `InDeadBorder`, if any of these cells lie there.
    std::optional<Error> warnOfBorder(const Cells& cells) const;
    /// The contract's ABI as JSON.
    QByteArray abi() const;
    /// The block of its deployment, where its events begin.
    std::uint64_t firstBlock() const { return m_firstBlock; }

    /// At the latest block, or at a given one.
    Result<WorldState> read(std::stop_token stop = {}, BlockTag block = {}) const;
    /// Fetches the events in one request, oldest first. Both blocks are included.
    Result<std::vector<WorldEvent>> events(std::uint64_t from, std::uint64_t to,
                                           std::stop_token stop = {}) const;

    /// Replaces the board with cells that lie on the torus (see `fitToWorld`). With `expected`, it
    /// reverts with `BoardMoved` unless the board is still exactly that. The original contract cannot.
    /// The world's generation matters only under B0, where it decides the background.
    Call setCells(const Cells& cells, const std::optional<Cells>& expected = {},
                  const BigInt& generation = 0) const;
    /// Like `setCells` with `expected`, but checks the board here if the contract cannot.
    Result<Call> replaceBoard(const Pattern& seen, const Cells& cells, std::stop_token stop) const;
    /// The error for an edit that was meant for another board than the one at this generation.
    Error boardMoved(const BigInt& generation) const;
    /// The hash by which the contract knows a board.
    Hash fingerprint(const Cells& cells, const BigInt& generation) const;
    /// Steps in a single transaction.
    Result<Call> step(const BigInt& generations = 1) const;
    /// The generations of each transaction of a jump, if each may use `gasCap` gas.
    Result<std::vector<int>> splitJump(const BigInt& generations, std::uint64_t gasCap) const;

    /// Returns nullopt if the transaction did not touch this world, or the world has no events.
    std::optional<WorldEvent> lastEventIn(const Receipt& receipt) const;
    std::optional<Pattern> boardAfter(const Receipt& receipt) const;
    /// Like `boardAfter`, but for a world without events it reads the board at the end of that block.
    Result<Pattern> boardLeftBy(const Receipt& receipt, std::stop_token stop = {}) const;

    /// Builds a call to any of the contract's functions. The arguments must fit the signature.
    Call call(std::string_view signature, const AbiValues& arguments = {}) const;
    /// A view function's results. Fails with `NotAWorld` on a revert or an answer of another shape.
    Result<AbiValues> ask(std::string_view signature, std::string_view results, BlockTag block,
                          std::stop_token stop) const;

private:
    World(const WorldImplementation& implementation, Rpc rpc, const Address& address);

    Result<> identify(std::stop_token stop);
    BoardWords toWords(const Cells& cells, const BigInt& generation) const;
    std::optional<Pattern> toBoard(const AbiValue& list, const BigInt& generation) const;
    std::optional<WorldEvent> eventIn(const EventLog& log) const;

    const WorldImplementation* m_implementation;
    Rpc m_rpc;
    Address m_address;
    QString m_coin;
    int m_version = 0;
    Rule m_rule;
    std::uint64_t m_firstBlock = 0;
};

} // namespace lifechain
