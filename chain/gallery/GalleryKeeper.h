#pragma once

#include "chain/gallery/Gallery.h"
#include "chain/sending/orders/Keeper.h"

#include <map>

namespace lifechain {

/// What the budget for keeping the whole gallery is called, unless the user names it.
inline const QString galleryBudgetName = "gallery";

/// Steps every listed world whose reward is due and is more than the step costs. It reads the gallery once in
/// each of the plan's intervals, and takes the most profitable first.
///
/// These worlds belong to strangers, who can lower a reward or claim it while a step is on its way. So each
/// step is simulated and priced first, and reverts early rather than earn less than was offered. A world that
/// has cost gas and paid nothing is left alone, for twice as long each time. No world's failure ends the run.
class GalleryKeeper : public Keeper
{
public:
    explicit GalleryKeeper(KeeperPlan plan);

    /// The world of the step that is under way, or else of the last one.
    const std::optional<ListedWorld>& current() const { return m_current; }

    Result<std::optional<OrderQuote>> quote(const OrderContext& context, std::stop_token stop) override;
    Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) override;
    Result<PreparedTransaction> prepare(const OrderContext& context, const Call& call,
                                        std::stop_token stop) override;
    Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) override;
    Result<> failed(const OrderContext& context, const Error& error) override;
    std::chrono::milliseconds pause() const override;

private:
    struct Penalty {
        int losses = 0;
        QDeadlineTimer until;
    };

    Result<> findWork(const Connection& connection, std::stop_token stop);
    void penaliseCurrent();

    StepCosts m_costs;
    /// The worlds that are left in this round, the best last.
    std::vector<ListedWorld> m_due;
    std::optional<ListedWorld> m_current;
    std::map<decltype(Address::bytes), Penalty> m_penalties;
};

} // namespace lifechain
