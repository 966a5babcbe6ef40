#include "chain/sending/orders/OrderLock.h"

#include "core/platform/Folders.h"

#include <QDir>
#include <QUuid>

#include <mutex>

namespace lifechain {
namespace {

QString orderLockFolder()
{
    return dataFolder() + "/locks/orders";
}

/// Whether the lock is held; if not, its file is removed. A living holder's lock stays at any age. `leastAge`
/// only frees a dead holder's lock where process ids are reused, as in containers.
bool resistsRemoval(const QString& id, std::chrono::milliseconds leastAge)
{
    QLockFile file(orderLockFolder() + '/' + id);
    file.setStaleLockTime(leastAge);
    return !file.tryLock() && file.error() == QLockFile::LockFailedError;
}

void removeDeadLocks()
{
    for (const QString& id : QDir(orderLockFolder()).entryList(QDir::Files))
        resistsRemoval(id, std::chrono::minutes(1));
}

} // namespace

OrderLock::OrderLock()
    : m_id(QUuid::createUuid().toString(QUuid::Id128))
    , m_file(orderLockFolder() + '/' + m_id)
{
    static std::once_flag swept;
    std::call_once(swept, removeDeadLocks);
    // Failures are ignored here: an unwritable folder also stops the journal, which reports it.
    QDir().mkpath(orderLockFolder());
    m_file.tryLock();
}

std::unique_ptr<QLockFile> tryLockOrderKey(const QString& scope, const OrderKey& key)
{
    const std::string name =
        (scope + QString::number(static_cast<int>(key.kind)) + key.target.toString()).toStdString() +
        key.argument.str();
    auto file = std::make_unique<QLockFile>(orderLockFolder() + '/' + toHex(keccak(bytesOf(name))));
    file->setStaleLockTime(std::chrono::seconds(5));
    const bool isTaken = !file->tryLock() && file->error() == QLockFile::LockFailedError;
    return isTaken ? nullptr : std::move(file);
}

bool OrderLock::isHeld(const QString& id)
{
    return !id.isEmpty() && resistsRemoval(id, std::chrono::milliseconds(1));
}

} // namespace lifechain
