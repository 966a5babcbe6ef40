#pragma once

#include "chain/rpc/Transport.h"

#include <chrono>
#include <deque>
#include <memory>
#include <mutex>

namespace lifechain {

inline constexpr int freeCreditsASecond = 500;
/// What Infura charges for `eth_getLogs`, and for most other requests.
inline constexpr int logsCredits = 255;
inline constexpr int usualCredits = 80;

/// What Infura charges for this JSON-RPC request.
int creditsFor(const QByteArray& json);

/// Schedules requests so that no second uses more credits than Infura's free plan allows.
class CreditSchedule
{
public:
    using Time = std::chrono::steady_clock::time_point;

    /// When the request may leave: `now` or later, and never before one booked earlier.
    Time book(int credits, Time now);

private:
    std::deque<std::pair<Time, int>> m_booked;
};

/// Delays requests to follow a `CreditSchedule`, which is quicker than running into the rate limit.
class MeteredTransport : public Transport
{
public:
    explicit MeteredTransport(std::shared_ptr<Transport> inner);

    Result<HttpReply> post(const Endpoint& endpoint, const QByteArray& json, std::stop_token stop) override;

private:
    std::shared_ptr<Transport> m_inner;
    std::mutex m_mutex;
    CreditSchedule m_schedule;
};

} // namespace lifechain
