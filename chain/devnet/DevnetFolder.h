#pragma once

#include "chain/devnet/DevnetError.h"
#include "chain/devnet/DevnetNode.h"
#include "core/base/Try.h"

#include <QDir>
#include <QLockFile>

namespace lifechain {

/// Where a devnet keeps its chain, and tells other processes how to reach it. One process at a time
/// may claim it. `docs/reference/stored-data.md` lists its files.
class DevnetFolder
{
public:
    struct Running {
        std::uint16_t port = 0;
        QString launchId;
    };

    /// What the last launch used.
    struct Habits {
        DevnetNode node = DevnetNode::Ganache;
        /// 0 if there was none.
        std::uint16_t port = 0;
    };

    explicit DevnetFolder(const QString& path);
    /// Withdraws the announcement and releases the folder.
    ~DevnetFolder();

    /// What the folder's present holder has announced. A record left by a killed process does not count.
    static std::optional<Running> running(const QString& path);

    Habits habits() const;

    /// Locks the folder, creating it if need be.
    Result<> claim();
    /// Also keeps the node and the port for the next launch.
    Result<> announce(const Running& running, DevnetNode node);
    QString chainPath(DevnetNode node) const;
    /// Where Anvil may put old states while it runs.
    QString anvilCachePath() const;
    /// The time of the first block of Anvil's chain, which is begun if there is none.
    Result<qint64> anvilGenesis();

private:
    /// Meaningful only after locking has failed.
    bool isHeldByAnother() const;

    QDir m_folder;
    QLockFile m_lock;
};

} // namespace lifechain
