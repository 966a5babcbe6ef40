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

Result<std::optional<Call>> DemonstrationWorkflow::next(const OrderContext& context, std::stop_token stop)
{
    LIFECHAIN_TRY(step, m_demonstration.next(stop));
    if (m_demonstration.arena() && !m_skipsListing) {
        m_step = DemonstrationStep{.kind = DemonstrationStep::Kind::ListArena};
        if (auto call = nextOfListing(context, stop);
            call ? call->has_value() : !failed(context, call.error()))
            return call;
    }
    m_step = step;
    return m_step ? std::optional(m_step->call) : std::nullopt;
}

Result<std::optional<Call>> DemonstrationWorkflow::nextOfListing(const OrderContext& context,
                                                                 std::stop_token stop)
{
    if (!m_listing) {
        const auto listing = ListingWorkflow::ofArena(m_demonstration.arena()->address());
        LIFECHAIN_CHECK(listing->begin(context, {}, stop));
        m_listing = listing;
    }
    return m_listing->next(context, stop);
}

Result<std::optional<OrderQuote>> DemonstrationWorkflow::quote(const OrderContext& context,
                                                               std::stop_token stop)
{
    auto quoted = Workflow::quote(context, stop);
    if (quoted && *quoted)
        (*quoted)->isBounded = false;
    return quoted;
}

Result<> DemonstrationWorkflow::mined(const OrderContext& context, const Receipt& receipt,
                                      std::stop_token stop)
{
    return isListing() ? m_listing->mined(context, receipt, stop) : m_demonstration.mined(receipt, stop);
}

Result<> DemonstrationWorkflow::failed(const OrderContext& /*context*/, const Error& error)
{
    m_listing.reset();
    if (!isListing() || m_skipsListing || error.is(CommonError::Cancelled))
        return fail(error);
    // The tournament can go on without the listing, which the gallery then offers.
    m_skipsListing = true;
    return {};
}

} // namespace lifechain
