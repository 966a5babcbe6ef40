#pragma once

#include "app/wallet/model/AccountModel.h"
#include "app/wallet/model/Proposal.h"

namespace lifechain {

/// Gets what a transaction needs from the user: a confirmation, and the key.
class Approvals : public QObject
{
    Q_OBJECT

public:
    using SharedKey = std::shared_ptr<const SecretKey>;

    Approvals(Network network, AccountModel& account);

    /// Confirmations can be turned off only for play money.
    void setAlwaysAsks(bool always) { m_alwaysAsks = always; }
    bool asksFirst() const { return m_alwaysAsks || !m_network.isPlayMoney(); }

    /// `then` gets `Cancelled` if the user declines or `owner` is destroyed.
    Proposal* ask(QObject* owner, const QString& action, const OrderQuote& quote,
                  std::function<void(const Result<Terms>&)> then);
    void withKey(const Address& account, std::function<void(const Result<SharedKey>&)> then);

signals:
    void proposed(lifechain::Proposal* proposal);

private:
    Network m_network;
    AccountModel& m_account;
    bool m_alwaysAsks = true;
};

} // namespace lifechain
