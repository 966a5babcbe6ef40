#pragma once

#include "chain/clients/World.h"
#include "core/base/Monitor.h"

namespace lifechain {

/// A world's history in brief.
struct Timeline {
    struct Point {
        std::uint64_t generation = 0;
        int population = 0;
        /// Whether there was an edit, or a step that the engine disputes, since the point before.
        bool edited = false;
        bool disputed = false;
    };

    /// Oldest first, and thinned out to a few hundred.
    std::vector<Point> points;
    std::uint64_t stepsChecked = 0;
    std::uint64_t edits = 0;
    std::uint64_t mismatches = 0;
    /// The generation of the first event that the local engine disputes.
    std::optional<std::uint64_t> firstMismatch;
};

/// A world's events, fetched in pages, checked against the local engine as they come, and cached in a
/// SQLite file. An interrupted update keeps the pages it has. Calls block; any thread may make them.
class History
{
public:
    /// Under the XDG cache folder. Deleting it loses nothing.
    static QString defaultFile();

    History(World world, const Network& network, QString file = defaultFile());

    /// Brings the cache up to `state`, and first drops what a reorganisation has undone. Fails with
    /// `NoEvents` for the original contract, and with `HistoryIncomplete` unless it ends in that board.
    Result<> update(const WorldState& state, const Monitor& monitor = {}) const;
    /// The same, trusting nothing that is cached.
    Result<> rebuild(const WorldState& state, const Monitor& monitor = {}) const;

    /// Who edited the board of `state`, unless a step or the deployment left it. It updates the cache.
    Result<std::optional<Address>> lastEditor(const WorldState& state, const Monitor& monitor = {}) const;

    /// Both read only the cache.
    Result<Timeline> timeline() const;
    /// As that generation was last: after any edits in it. One inside a jump is computed.
    Result<Pattern> boardAt(const BigInt& generation, std::stop_token stop = {}) const;

private:
    Result<> scan(std::uint64_t head, const Monitor& monitor) const;
    Result<bool> isCanonical(const WorldEvent& event, std::stop_token stop) const;
    Result<> rewind(std::stop_token stop) const;
    Result<bool> append(const std::optional<WorldEvent>& last, const std::vector<WorldEvent>& events,
                        std::uint64_t scanned, std::stop_token stop) const;
    Result<> forgetFrom(std::uint64_t block) const;
    Result<std::optional<WorldEvent>> lastEvent(const QString& condition = "1",
                                                const QVariantList& values = {}) const;

    World m_world;
    /// The chain and the address.
    QString m_key;
    QString m_file;
};

} // namespace lifechain
