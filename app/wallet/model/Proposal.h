#pragma once

#include "chain/sending/orders/Workflow.h"

#include <QObject>

namespace lifechain {

/// A simulated transaction, or a run of them, that awaits the user's confirmation. It is deleted once it is
/// answered or obsolete, and any widget that shows it should then close.
class Proposal : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    QString action;
    Network network;
    OrderQuote quote;

    /// For display only: fees are rounded up to three significant digits, so none is understated.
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
    /// `terms` is nullopt if the user declined.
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
