#include "chain/rpc/Credits.h"

#include "chain/rpc/Waiting.h"

namespace lifechain {

int creditsFor(const QByteArray& json)
{
    if (json.contains(R"("eth_chainId")") || json.contains(R"("net_version")"))
        return 5;
    if (json.contains(R"("eth_getLogs")"))
        return logsCredits;
    return json.contains(R"("eth_estimateGas")") ? 300 : usualCredits;
}

CreditSchedule::Time CreditSchedule::book(int credits, Time now)
{
    Time leaves = m_booked.empty() ? now : std::max(now, m_booked.back().first);
    int total = credits;
    for (const auto& booking : m_booked)
        total += booking.second;
    for (; total > freeCreditsASecond && !m_booked.empty(); m_booked.pop_front()) {
        leaves = std::max(leaves, m_booked.front().first + std::chrono::seconds(1));
        total -= m_booked.front().second;
    }
    m_booked.emplace_back(leaves, credits);
    return leaves;
}

MeteredTransport::MeteredTransport(std::shared_ptr<Transport> inner)
    : m_inner(std::move(inner))
{
}

Result<HttpReply> MeteredTransport::post(const Endpoint& endpoint, const QByteArray& json,
                                         std::stop_token stop)
{
    const auto now = std::chrono::steady_clock::now();
    std::unique_lock lock(m_mutex);
    const auto leaves = m_schedule.book(creditsFor(json), now);
    lock.unlock();
    LIFECHAIN_CHECK(sleepUnlessStopped(std::chrono::ceil<std::chrono::milliseconds>(leaves - now), stop));
    return m_inner->post(endpoint, json, stop);
}

} // namespace lifechain
