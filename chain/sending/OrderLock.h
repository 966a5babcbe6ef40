#pragma once

#include <QLockFile>
#include <QString>

namespace lifechain {

/// A lock file that is held for as long as an order is being carried out. The journal notes its id with
/// each transaction, so any program can tell whether someone is still seeing to that transaction.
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

} // namespace lifechain
