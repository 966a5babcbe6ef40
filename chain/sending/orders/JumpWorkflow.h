#pragma once

#include "chain/sending/orders/Workflow.h"
#include "chain/world/history/StepCheck.h"

namespace lifechain {

/// Steps a world by some generations, in as many transactions as the chain's cap on gas asks for. If the same
/// jump was cut short, it sends only what is missing.
class JumpWorkflow : public Workflow
{
public:
    struct Options {
        /// If above zero, step only when the endowment pays at least this much.
        Wei leastReward;
        /// Whether to compare each step with the local engine's.
        bool checks = false;
    };
    struct Progress {
        /// Generations stepped so far, and those of them that an earlier order sent.
        BigInt done;
        BigInt resumedAfter;
        /// The generations of each transaction that is still to be mined.
        std::vector<int> parts;
        /// The last receipt, with the gas and the cost of them all.
        Receipt total;
        std::vector<Hash> transactions;
        Wei earned;
        /// Whether the steps matched the local engine's; nullopt if none could be compared.
        std::optional<bool> agrees;
    };
    /// A jump whose order ended before all its generations were stepped.
    struct Unfinished {
        BigInt generations;
        BigInt done;
    };

    JumpWorkflow(World world, BigInt generations, Options options);

    /// The account's latest unfinished jump on that world.
    static Result<std::optional<Unfinished>> findUnfinished(const Journal& journal, const Address& account,
                                                            const Address& world);

    const Progress& progress() const { return m_progress; }

    Result<OrderKey> identify(const OrderContext& context, std::stop_token stop) override;
    Result<> begin(const OrderContext& context, const Journal::Entries& earlier,
                   std::stop_token stop) override;
    Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) override;
    Result<std::optional<OrderQuote>> quote(const OrderContext& context, std::stop_token stop) override;
    Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) override;
    Result<> failed(const OrderContext& context, const Error& error) override;
    bool isDone() const override { return m_progress.done >= m_generations; }

private:
    Result<std::vector<int>> split(const BigInt& generations, std::stop_token stop) const;
    void count(const Receipt& receipt, const BigInt& generations);

    World m_world;
    BigInt m_generations;
    Options m_options;
    std::optional<StepCheck> m_check;
    Progress m_progress;
};

} // namespace lifechain
