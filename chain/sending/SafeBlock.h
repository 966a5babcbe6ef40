#pragma once

#include "chain/sending/Connection.h"

#include <QDeadlineTimer>

#include <mutex>

namespace lifechain {

/// The newest block that a reorganisation will not take away. Any thread may use it.
class SafeBlock
{
public:
    /// Providers charge for each request, so the answer is cached for this long.
    static constexpr std::chrono::minutes keptFor{2};

    /// The node's "safe" block, or else its "finalized" one, or else the one 64 below its head.
    Result<std::uint64_t> number(const Connection& connection, std::stop_token stop);

private:
    std::mutex m_mutex;
    std::uint64_t m_number = 0;
    QDeadlineTimer m_fresh{0};
};

} // namespace lifechain
