#pragma once

#include "chain/sending/orders/Workflow.h"

#include <QDeadlineTimer>

namespace lifechain {

/// What is left of the cost that the user was shown for an order. Coins that come back to a budget do not add
/// to it.
///
/// A reorganisation can mine a transaction again at any price up to its signature's cap. So until its block
/// is safe, the difference between that cap and what it paid is held back too. Only other people's
/// transactions can raise the price, so it is not held back on a private chain that nobody else uses.
class Allowance
{
public:
    /// How long a chain may go without a block before the order stops waiting for a safe one.
    static constexpr std::chrono::seconds idleChain{30};

    explicit Allowance(Wei shown)
        : m_left(std::move(shown))
    {
    }

    const Wei& left() const { return m_left; }
    void charge(const Wei& cost) { m_left.amount -= cost.amount; }
    /// The amount that may be signed for now. `order` is the id of the order's lock.
    Result<Wei> free(const OrderContext& context, const QString& order) const;
    /// True if `prepared` fits with `reserve` to spare, for which its fee cap may be lowered. False if it
    /// will fit once earlier blocks are safe. Otherwise it fails with `BeyondConfirmation`.
    Result<bool> admit(PreparedTransaction& prepared, const Wei& reserve, const OrderContext& context,
                       const QString& order, std::stop_token stop);

private:
    Wei m_left;
    std::optional<std::uint64_t> m_head;
    QDeadlineTimer m_nextBlock;
};

} // namespace lifechain
