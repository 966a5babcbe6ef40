#pragma once

#include "app/wallet/model/NetworkModel.h"
#include "app/widgets/Sheet.h"
#include "app/workspace/Settings.h"

namespace lifechain {

/// Shows "Play money" or "Real money", styled for the network.
void showMoneyBadge(QLabel* badge, const Network& network);

/// Shows a proposal's action, network and greatest cost, takes a run's budget, and gives the answer.
class Confirmation : public Sheet
{
    Q_OBJECT

public:
    Confirmation(QWidget* parent, Proposal& proposal, Settings& settings, NetworkModel& connection);

private:
    /// A field for an amount, with a line beneath it for what is wrong with it.
    struct AmountField {
        QLineEdit* field = nullptr;
        QLabel* problem = nullptr;
        int decimals = coinDecimals;
        /// Whether it must hold more than zero.
        bool isRequired = false;

        /// Gives nullopt if the field is empty or absent.
        Result<std::optional<Wei>> value() const;
    };

    AmountField addAmountField(const QString& caption, const char* name, const QString& placeholder,
                               const QString& unit);
    void showProblems();
    void addFacts(const AccountModel& accounts);
    void addRunFields();
    void offerToStopAsking(NetworkModel& connection);
    void showAmounts();
    QString amountText(const Wei& amount) const;
    Result<> agree();

    Proposal& m_proposal;
    Settings& m_settings;
    QLabel* m_value = nullptr;
    QLabel* m_fee = nullptr;
    QLabel* m_greatest = nullptr;
    QLabel* m_reach = nullptr;
    AmountField m_limit;
    AmountField m_ceiling;
    AmountField m_price;
    QPushButton* m_send = nullptr;
    bool m_isArmed = false;
};

} // namespace lifechain
