#pragma once

#include "app/wallet/model/NetworkModel.h"
#include "app/widgets/Sheet.h"

class QPlainTextEdit;

namespace lifechain {

struct TransactionDetails;

/// One transaction of the log, with its block, call, events and reward as the node gives them.
class TransactionSheet : public Sheet
{
    Q_OBJECT

public:
    /// The entry must have a hash. `link` may be null, or for another chain.
    TransactionSheet(QWidget* parent, const TransactionEntry& entry, ChainLink* link);

private:
    void showDetails(const TransactionDetails& details);
    void showReceipt(const Receipt& receipt);
    QString amountText(const Wei& amount) const;

    QString m_coin;
    QLabel* m_from;
    QLabel* m_to;
    QLabel* m_amount;
    QLabel* m_block;
    QLabel* m_fee;
    QLabel* m_reward;
    QPlainTextEdit* m_contents;
};

} // namespace lifechain
