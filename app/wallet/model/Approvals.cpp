#include "app/wallet/model/Approvals.h"

#include <QPointer>

namespace lifechain {

Approvals::Approvals(Network network, AccountModel& account)
    : m_network(std::move(network))
    , m_account(account)
{
}

Proposal* Approvals::ask(QObject* owner, const QString& action, const OrderQuote& quote,
                         std::function<void(const Result<Terms>&)> then)
{
    auto* proposal = new Proposal(this);
    proposal->action = action;
    proposal->network = m_network;
    proposal->quote = quote;
    connect(owner, &QObject::destroyed, proposal, &Proposal::decline, Qt::QueuedConnection);
    connect(proposal, &Proposal::answered, this, [then = std::move(then)](const std::optional<Terms>& terms) {
        then(terms ? Result<Terms>(*terms) : fail(CommonError::Cancelled));
    });
    emit proposed(proposal);
    return proposal;
}

void Approvals::withKey(const Address& account, std::function<void(const Result<SharedKey>&)> then)
{
    m_account.loadKey(account, [self = QPointer(this), then = std::move(then)](Result<SecretKey> key) {
        if (!self)
            return;
        if (key)
            then(SharedKey(std::make_unique<SecretKey>(std::move(key).value())));
        else
            then(fail(key.error()));
    });
}

} // namespace lifechain
