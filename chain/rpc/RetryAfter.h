#pragma once

#include "chain/rpc/Transport.h"

namespace lifechain {

// `Retry-After` applies to the whole process, so its deadline is kept here, where it outlasts a retry loop
// and a new connection. Any thread may call these functions.

/// A request waits this long for a server that asks for a pause, and fails at once if it asks for more.
inline constexpr std::chrono::seconds longestRetryWait{30};

/// The header holds seconds or an HTTP date. A date counts from the reply's `Date`, if it has one, since the
/// two clocks may differ. Zero if it is absent, past or malformed, and at most a day.
std::chrono::seconds parseRetryAfter(const QByteArray& header, const QByteArray& replyDate);

void noteRetryAfter(const Endpoint& endpoint, std::chrono::seconds pause);
/// Returns once the server may be asked again, or fails with `RateLimited` if that is too far off.
Result<> waitOutRetryAfter(const Endpoint& endpoint, std::stop_token stop);

} // namespace lifechain
