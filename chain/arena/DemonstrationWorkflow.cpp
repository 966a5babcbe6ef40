#include "chain/arena/DemonstrationWorkflow.h"

namespace lifechain {

DemonstrationWorkflow::DemonstrationWorkflow(Connection connection, const Address& account,
                                             DemonstrationOptions options, std::chrono::milliseconds pause)
    : m_demonstration(std::move(connection), account, std::move(options))
    , m_pause(pause)
{
}

Result<OrderKey> DemonstrationWorkflow::identify(const OrderContext& /*context*/, std::stop_token /*stop*/)
{
    return OrderKey{OrderKey::Kind::Demonstration};
}

Result<> DemonstrationWorkflow::begin(const OrderContext& /*context*/, const Journal::Entries& /*earlier*/,
                                      std::stop_token /*stop*/)
{
    // It runs only where coins are free, so repeating an interrupted run is harmless.
    return {};
}

Result<std::optional<Call>> DemonstrationWorkflow::next(const OrderContext& /*context*/, std::stop_token stop)
{
    LIFECHAIN_TRY(step, m_demonstration.next(stop));
    m_step = step;
    return m_step ? std::optional(m_step->call) : std::nullopt;
}

Result<std::optional<OrderQuote>> DemonstrationWorkflow::quote(const OrderContext& context,
                                                               std::stop_token stop)
{
    auto quoted = Workflow::quote(context, stop);
    if (quoted && *quoted)
        (*quoted)->isBounded = false;
    return quoted;
}

Result<> DemonstrationWorkflow::mined(const OrderContext& /*context*/, const Receipt& receipt,
                                      std::stop_token stop)
{
    return m_demonstration.mined(receipt, stop);
}

} // namespace lifechain
