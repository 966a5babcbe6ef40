#include "chain/devnet/DevnetFolder.h"

#include "chain/storage/Record.h"
#include "core/platform/Folders.h"
#include "core/platform/PatternFile.h"
#include "core/platform/System.h"

#include <QDateTime>
#include <QJsonDocument>

namespace lifechain {
namespace {

constexpr int devnetFolderVersion = 1;
constexpr int anvilLogVersion = 1;
constexpr auto formatFile = "devnet.json";
constexpr auto runningFile = "running.json";

auto unwritable(const QDir& folder)
{
    return fail(DevnetError::FolderUnwritable, field::Path{folder.path()},
                field::Reason{whyUnwritable(folder.path())});
}

} // namespace

DevnetFolder::DevnetFolder(const QString& path)
    : m_folder(QDir(path).absolutePath())
    , m_lock(m_folder.filePath("devnet.lock"))
{
    // A lock goes stale when its process dies, and never by age.
    m_lock.setStaleLockTime(0);
}

DevnetFolder::~DevnetFolder()
{
    if (m_lock.isLocked())
        m_folder.remove(runningFile);
}

std::optional<DevnetFolder::Running> DevnetFolder::running(const QString& path)
{
    DevnetFolder folder(path);
    const Record record = readRecord(folder.m_folder.filePath(runningFile), devnetFolderVersion);
    const int port = record.fields["port"].toInt();
    const QString launchId = record.fields["launch"].toString();
    if (port < 1 || port > 65535 || launchId.isEmpty() || folder.m_lock.tryLock(0) ||
        !folder.isHeldByAnother())
        return std::nullopt;
    return Running{static_cast<std::uint16_t>(port), launchId};
}

bool DevnetFolder::isHeldByAnother() const
{
    if (m_lock.error() != QLockFile::LockFailedError)
        return false;
    // In a read-only folder a stale lock cannot be removed, and fails just as a live one does.
    qint64 holder = 0;
    const bool isDead = m_lock.getLockInfo(&holder, nullptr, nullptr) && !isProcessAlive(holder);
    return !isDead || !whyNoRoom(m_folder.path());
}

DevnetFolder::Habits DevnetFolder::habits() const
{
    const QJsonObject fields = readRecord(m_folder.filePath(formatFile), devnetFolderVersion).fields;
    return {fields["node"] == "anvil" ? DevnetNode::Anvil : DevnetNode::Ganache,
            static_cast<std::uint16_t>(fields["port"].toInt())};
}

Result<> DevnetFolder::claim()
{
    const QString format = m_folder.filePath(formatFile);
    const Record::Status status = readRecord(format, devnetFolderVersion).status;
    if (status == Record::Status::TooNew)
        return fail(DevnetError::FolderTooNew, field::Path{m_folder.path()});
    if (status == Record::Status::Damaged)
        return fail(DevnetError::FolderDamaged, field::Path{format});

    if (!m_folder.mkpath("."))
        return unwritable(m_folder);
    if (!m_lock.tryLock(0))
        return isHeldByAnother() ? fail(DevnetError::FolderInUse, field::Path{m_folder.path()})
                                 : unwritable(m_folder);
    if (status == Record::Status::Absent && !writeRecord(format, devnetFolderVersion, {}))
        return unwritable(m_folder);
    m_folder.remove(runningFile);
    return {};
}

Result<> DevnetFolder::announce(const Running& running, DevnetNode node)
{
    const QJsonObject habits{{"node", packageOf(node).title.toLower()}, {"port", running.port}};
    const QJsonObject fields{{"port", running.port}, {"launch", running.launchId}};
    if (!writeRecord(m_folder.filePath(formatFile), devnetFolderVersion, habits) ||
        !writeRecord(m_folder.filePath(runningFile), devnetFolderVersion, fields))
        return unwritable(m_folder);
    return {};
}

QString DevnetFolder::chainPath(DevnetNode node) const
{
    return m_folder.filePath(node == DevnetNode::Anvil ? "anvil-chain.jsonl" : "ganache-db");
}

QString DevnetFolder::anvilCachePath() const
{
    return m_folder.filePath("anvil-cache");
}

Result<qint64> DevnetFolder::anvilGenesis()
{
    constexpr int longestHeader = 1'000;
    QFile log(chainPath(DevnetNode::Anvil));
    if (!log.exists()) {
        const QJsonObject header{{"version", anvilLogVersion},
                                 {"genesis", QDateTime::currentSecsSinceEpoch()}};
        LIFECHAIN_CHECK(
            replaceFile(log.fileName(), QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n'));
    }
    const QJsonDocument header =
        QJsonDocument::fromJson(log.open(QFile::ReadOnly) ? log.readLine(longestHeader) : QByteArray());
    if (header["version"].toInt() > anvilLogVersion)
        return fail(DevnetError::FolderTooNew, field::Path{m_folder.path()});
    if (header["genesis"].toInteger() <= 0)
        return fail(DevnetError::ChainDamaged, field::Path{log.fileName()});
    return header["genesis"].toInteger();
}

} // namespace lifechain
