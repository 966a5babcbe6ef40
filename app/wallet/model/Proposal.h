#pragma once

#include "chain/sending/orders/Workflow.h"

#include <QObject>

namespace lifechain {

/// A simulated transaction, or a run of such, that waits for the user's answer. It goes once it is
/// answered or no longer matters, and whatever shows it should then go too.
class Proposal : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    QString action;
    Network network;
    OrderQuote quote;

    /// These are for showing, so fees have three figures, rounded up so that none is understated.
    Wei likelyPrice() const;
    Wei likelyFee() const;
    Wei greatestCost() const;
    /// Whether signatures guarantee that it costs no more than that.
    bool isCostCapped() const { return quote.whole.isCostCapped && quote.isBounded; }
    /// For a run only, where `limit` would replace the budget's.
    Wei greatestCostOfRun(const Wei& limit) const;
    Wei suggestedLimit() const;
    BigInt stepsWithin(const Wei& limit) const;

    /// Only the first answer counts. A run needs a limit in its terms.
    void accept(const Terms& terms = {}) { answer(terms); }
    void decline() { answer(std::nullopt); }

signals:
    /// Without terms if it was declined.
    void answered(const std::optional<lifechain::Terms>& terms);

private:
    void answer(const std::optional<Terms>& terms)
    {
        if (std::exchange(m_answered, true))
            return;
        deleteLater();
        emit answered(terms);
    }

    bool m_answered = false;
};

} // namespace lifechain
