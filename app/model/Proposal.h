#pragma once

#include "chain/sending/Journal.h"

#include <QObject>

namespace lifechain {

/// What the user allows a run of transactions to spend.
struct RunTerms {
    /// The run ends if another is chosen.
    Address account;
    QString budget;
    /// For all that has been and will be spent under that name.
    Wei limit;
    /// The most that a unit of gas may cost.
    std::optional<Wei> feeCeiling;
};

/// A simulated transaction, or a run of such, that waits for the user's answer. It goes once it is
/// answered or no longer matters, and whatever shows it should then go too.
class Proposal : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    QString action;
    Network network;
    PreparedTransaction prepared;
    /// For a run: its budget as it stands.
    std::optional<Budget> budget;

    /// These are for showing, so fees have three figures, rounded up so that none is understated.
    Wei likelyPrice() const;
    Wei likelyFee() const;
    Wei greatestCost() const;
    /// For a run only, where `limit` would replace the budget's.
    Wei greatestCostOfRun(const Wei& limit) const;
    Wei suggestedLimit() const;
    BigInt stepsWithin(const Wei& limit) const;

    /// Only the first answer counts. A run needs the limit, and takes the ceiling.
    void accept(const Wei& limit = {}, const std::optional<Wei>& feeCeiling = {})
    {
        answer(true, limit, feeCeiling);
    }
    void decline() { answer(false, {}, {}); }

signals:
    void answered(bool accepted, const lifechain::Wei& limit,
                  const std::optional<lifechain::Wei>& feeCeiling);

private:
    void answer(bool accepted, const Wei& limit, const std::optional<Wei>& feeCeiling)
    {
        if (std::exchange(m_answered, true))
            return;
        deleteLater();
        emit answered(accepted, limit, feeCeiling);
    }

    bool m_answered = false;
};

} // namespace lifechain
