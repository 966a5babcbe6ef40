#pragma once

#include "chain/world/history/HistoryScan.h"

namespace lifechain {

/// A world's events: fetched newest first and only as far back as they are asked for, checked against the
/// local engine as they come, and cached in a SQLite file. Calls block; any thread may make them.
///
/// A call that takes a `state` first drops what a reorganisation has undone, and keeps the pages it has if it
/// is interrupted. It fails with `NoEvents` for the original contract, with `HistoryIncomplete` unless the
/// events end in that board, and with `HistoryAllowanceSpent` once the day's credits are used.
class History
{
public:
    /// Under the XDG cache folder. Deleting it loses nothing.
    static QString defaultFile();

    /// `creditsADay` applies only at a node whose URL has a key, since sending shares that node's quota.
    History(World world, const Network& network, QString file = defaultFile(),
            std::int64_t creditsADay = historyCreditsADay);

    /// Fetches at most a few pages, all newer than the cache, so it is cheap enough to call automatically.
    Result<> updateNewest(const WorldState& state, const Monitor& monitor = {}) const;
    /// Fetches until `boardAt` can give that generation.
    Result<> updateBackTo(const BigInt& generation, const WorldState& state,
                          const Monitor& monitor = {}) const;
    /// Fetches all that is missing.
    Result<> update(const WorldState& state, const Monitor& monitor = {}) const;
    /// Like `update`, but refetches all that was cached before the verification began. An interrupted
    /// verification resumes where it stopped.
    Result<> verify(const WorldState& state, const Monitor& monitor = {}) const;

    /// Who edited the board of `state`, unless a step or the deployment left it. It fetches back to that
    /// event.
    Result<std::optional<Address>> lastEditor(const WorldState& state, const Monitor& monitor = {}) const;

    /// The events that led to `state`, oldest first: at most that many, and only those that `updateNewest`
    /// finds.
    Result<std::vector<HistoryCache::CheckedEvent>> newestEvents(int most, const WorldState& state,
                                                                 const Monitor& monitor = {}) const;

    // These read only the cache.
    Result<bool> hasUnfinishedVerification() const { return m_cache.isVerifying(); }
    Result<WorldTimeline> timeline() const { return m_cache.timeline(); }
    /// Whether `boardAt` can give a generation that the world has passed.
    Result<bool> holds(const BigInt& generation) const;
    /// The board at that generation, after any edits to it. A generation inside a jump is computed locally.
    Result<Pattern> boardAt(const BigInt& generation, std::stop_token stop = {}) const;

private:
    Result<> updateUntil(const HistoryScan::Goal& isReached, const WorldState& state,
                         const Monitor& monitor) const;

    World m_world;
    HistoryCache m_cache;
    HistoryAllowance m_allowance;
};

} // namespace lifechain
