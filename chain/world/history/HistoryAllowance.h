#pragma once

#include "chain/world/history/HistoryCache.h"

namespace lifechain {

/// Infura's free plan has 3,000,000 credits a day, and sending a step each minute takes nearly 2,300,000.
inline constexpr std::int64_t historyCreditsADay = 700'000;

/// The share of a provider's daily quota that history may use, so that the rest is there for sending. It is
/// counted at Infura's prices in the cache's file, so it holds across worlds, programs and runs.
class HistoryAllowance
{
public:
    /// A node whose URL has no key has no quota, and nothing is counted for it.
    HistoryAllowance(HistoryCache cache, const Endpoint& endpoint, std::int64_t creditsADay);

    /// Call before each request. Fails with `HistoryAllowanceSpent` until quotas renew at 00:00 UTC.
    Result<> spend(int credits) const;

private:
    HistoryCache m_cache;
    Endpoint m_endpoint;
    std::int64_t m_creditsADay;
};

} // namespace lifechain
