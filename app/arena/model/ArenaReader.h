#pragma once

#include "app/arena/model/ArenaPageData.h"
#include "app/wallet/model/ChainLink.h"
#include "app/workspace/Settings.h"

namespace lifechain {

/// Keeps the page data of one place up to date, on a thread of its own so that no page waits for a
/// transaction.
class ArenaReader : public QObject
{
    Q_OBJECT

public:
    ArenaReader(ChainLink& link, Settings& settings);

    /// Never null. It is of an earlier place until the newest has been read.
    const PageDataPtr& pageData() const { return m_pageData; }
    bool hasRead() const { return m_hasRead; }
    /// Why the last reading failed, if it did.
    const std::optional<Error>& failure() const { return m_failure; }
    const std::optional<Address>& visited() const { return m_visited; }

    /// Without a place nothing is read, and so no provider's quota is used.
    void look(const std::optional<Route>& place);
    /// Another arena than the chain's own, or back to that.
    void visit(const std::optional<Address>& arena);
    /// Remembers what the account acts as in that arena.
    void chooseProfile(const Address& arena, ProfileId profile);
    /// Reads anew, and `then` follows once the page data from after this call is in.
    void refresh(std::function<void()> then = {});

signals:
    void changed();

private:
    QString profilesKey() const;
    void read();

    ChainLink& m_link;
    Settings& m_settings;
    std::optional<Route> m_route;
    std::optional<Address> m_visited;
    PageDataPtr m_pageData = std::make_shared<ArenaPageData>();
    bool m_hasRead = false;
    std::optional<Error> m_failure;
    std::vector<std::function<void()>> m_waiting;
    /// Blocks can come faster than they can be read.
    QTimer m_soon;
    bool m_isReading = false;
    std::stop_source m_reading;
    JobRunner m_jobs;
};

} // namespace lifechain
