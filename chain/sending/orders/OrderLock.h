#pragma once

#include "chain/sending/orders/OrderKey.h"

#include <QLockFile>
#include <QString>

namespace lifechain {

/// A lock file that is held for as long as an order is being carried out. The journal notes its id with each
/// transaction, so any program can tell whether the transaction's order is still running.
class OrderLock
{
public:
    OrderLock();

    const QString& id() const { return m_id; }

    /// False once the order has ended, or its program has died.
    static bool isHeld(const QString& id);

private:
    QString m_id;
    QLockFile m_file;
};

/// Keeps two programs from carrying out the same order at once and duplicating its transactions. Returns null
/// while another holds the lock. `scope` names the chain and the account.
std::unique_ptr<QLockFile> tryLockOrderKey(const QString& scope, const OrderKey& key);

} // namespace lifechain
