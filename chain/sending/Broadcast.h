#pragma once

#include "chain/sending/Connection.h"
#include "chain/sending/journal/JournalEntry.h"
#include "chain/sending/orders/OrderError.h"

class QLockFile;

namespace lifechain {

/// The user's permission to send one order's transactions to one chain. Only `Sender` creates it: for what it
/// has just signed after a confirmation, and for what the user has asked to resend. It is never stored, so it
/// ends with the command or order that it was given for.
class Consent
{
public:
    bool covers(const JournalEntry& entry, const Network& network) const
    {
        return m_network.isSameChain(network) && entry.memo.order == m_order && entry.mayBeSentTo(network);
    }

private:
    friend class Sender;

    Consent(Network network, QString order)
        : m_network(std::move(network))
        , m_order(std::move(order))
    {
    }

    Network m_network;
    QString m_order;
};

/// The only place where signed bytes reach a node. Fails with `NotResendable` unless the consent covers them,
/// and with the node's error if the node does not hold them afterwards: see `classifySendFailure`.
Result<> broadcast(const Connection& connection, const JournalEntry& entry, const Consent& consent,
                   std::stop_token stop);

/// While it is held, no other Lifechain of this user sends from that account on that chain.
using AccountLock = std::shared_ptr<QLockFile>;

/// Waits for the account's lock. Two programs that took the same nonce would lose a transaction, and if they
/// made the same call, each would take the one receipt for its own.
Result<AccountLock> lockAccount(const Network& network, const Address& account, std::stop_token stop);

} // namespace lifechain
