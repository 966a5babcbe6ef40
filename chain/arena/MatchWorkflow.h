#pragma once

#include "chain/arena/Schedule.h"
#include "chain/sending/orders/Workflow.h"

namespace lifechain {

/// Plays a challenge's outstanding matches under one confirmation. The contract plays each match once, so
/// repeating it is harmless.
class MatchWorkflow : public Workflow
{
public:
    struct Progress {
        /// The challenge's state before the first transaction.
        ChallengeState state;
        /// The matches that were to be played, and those left to other people.
        int planned = 0;
        int leftToOthers = 0;
        /// The planned matches that are now played, by anyone.
        int settled = 0;
        /// The matches in the transaction that is next or under way.
        int inBatch = 0;
        std::vector<PlayedMatch> played;
        std::vector<Hash> transactions;
        /// `PlayCutShort`, if the budget ended the round early.
        std::optional<Error> shortfall;
    };

    /// `onReading` receives the progress of reading the challenge.
    MatchWorkflow(const Address& challenge, MatchChoice choice, std::function<void(double)> onReading = {});

    const Progress& progress() const { return m_progress; }

    Result<OrderKey> identify(const OrderContext& context, std::stop_token stop) override;
    Result<> begin(const OrderContext& context, const Journal::Entries& earlier,
                   std::stop_token stop) override;
    Result<std::optional<Call>> next(const OrderContext& context, std::stop_token stop) override;
    Result<std::optional<OrderQuote>> quote(const OrderContext& context, std::stop_token stop) override;
    Result<> mined(const OrderContext& context, const Receipt& receipt, std::stop_token stop) override;
    Result<> failed(const OrderContext& context, const Error& error) override;
    bool isDone() const override { return m_plan.batches.empty() || m_progress.shortfall; }

private:
    void dropBatch();

    Address m_address;
    MatchChoice m_choice;
    std::function<void(double)> m_onReading;
    std::optional<Challenge> m_challenge;
    /// The batches that remain to be played.
    MatchPlan m_plan;
    Progress m_progress;
    /// Whether the first batch has reverted once already.
    bool m_isRetry = false;
};

} // namespace lifechain
