#pragma once

#include "app/wallet/model/ChainLink.h"
#include "chain/gallery/GalleryKeeper.h"

namespace lifechain {

/// The window's side of a `GalleryKeeper`. It goes on while other tabs are in front.
class GalleryRun : public QObject
{
    Q_OBJECT

public:
    /// True from `start`, even while the budget awaits confirmation.
    bool isRunning() const { return m_keeper && m_link; }
    void start(ChainLink& link);
    void stop();

    /// What it has done, or did before it ended. Empty before the first run on this connection.
    QString summary() const;

signals:
    void changed();
    void ended(const lifechain::Notice& why);

private:
    QPointer<ChainLink> m_link;
    std::shared_ptr<GalleryKeeper> m_keeper;
    int m_ticket = 0;
    QString m_coin;
    /// A copy, since the keeper may be read only while it is idle.
    std::optional<KeeperReport> m_report;
    Wei m_spent;
    std::optional<Error> m_holdUp;
};

} // namespace lifechain
