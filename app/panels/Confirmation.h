#pragma once

#include "app/model/Proposal.h"
#include "app/model/Settings.h"
#include "app/panels/Sheet.h"

namespace lifechain {

/// "Play money" or "Real money", in the network's own look.
void showMoneyBadge(QLabel* badge, const Network& network);

/// Shows a proposal's action, network and greatest cost, takes a run's budget, and gives the answer.
class Confirmation : public Sheet
{
    Q_OBJECT

public:
    Confirmation(QWidget* parent, Proposal& proposal, Settings& settings);

private:
    void addFacts();
    void addRunFields();
    void showAmounts();
    QString amountText(const Wei& amount) const;
    Result<> agree();

    Proposal& m_proposal;
    Settings& m_settings;
    QLabel* m_value = nullptr;
    QLabel* m_fee = nullptr;
    QLabel* m_greatest = nullptr;
    QLabel* m_reach = nullptr;
    QLineEdit* m_limit = nullptr;
    QLineEdit* m_ceiling = nullptr;
    QLineEdit* m_price = nullptr;
};

} // namespace lifechain
