#pragma once

#include "app/arena/model/ArenaPageData.h"
#include "app/wallet/model/ChainLink.h"
#include "app/workspace/Settings.h"

namespace lifechain {

/// Keeps one route's page data up to date. It has its own thread, so no page waits for a transaction.
class ArenaReader : public QObject
{
    Q_OBJECT

public:
    ArenaReader(ChainLink& link, Settings& settings);

    /// Never null. After a route change it holds the old route's data until the read finishes.
    const PageDataPtr& pageData() const { return m_pageData; }
    bool hasRead() const { return m_hasRead; }
    /// Why the last reading failed, if it did.
    const std::optional<Error>& failure() const { return m_failure; }
    const std::optional<Address>& visited() const { return m_visited; }

    /// Sets the route to read. Pass nullopt to stop reading, which saves the provider's quota.
    void look(const std::optional<Route>& place);
    /// Reads this arena instead of the chain's default. Pass nullopt to go back to the default.
    void visit(const std::optional<Address>& arena);
    /// Saves which profile the account uses in that arena.
    void chooseProfile(const Address& arena, ProfileId profile);
    /// Reads again, and calls `then` once a read begun after this call has ended.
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
    /// Throttles reads, because blocks can arrive faster than a page is read.
    QTimer m_soon;
    bool m_isReading = false;
    std::stop_source m_reading;
    JobRunner m_jobs;
};

} // namespace lifechain
