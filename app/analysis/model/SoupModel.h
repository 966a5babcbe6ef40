#pragma once

#include "app/analysis/model/AnalysisTask.h"
#include "core/analysis/soup/SoupSearch.h"

namespace lifechain {

/// The window's soup search. It is kept in the data folder, so it can be resumed after a relaunch.
class SoupModel : public AnalysisTask
{
    Q_OBJECT

public:
    using AnalysisTask::AnalysisTask;

    /// Null if there is none. While it runs, this is a recent copy.
    const analysis::SoupSearch* search() const { return m_search.get(); }
    double soupsPerSecond() const { return m_soupsPerSecond; }

    /// Fetches the search of the last launch, if there was one and none has been started since.
    void restore();
    /// Under the rule of the tab in front, on the plane. An empty seed means a random one.
    void begin(const QString& seed, std::int64_t soups);
    /// A search that is finished is made twice as long. `cancel` pauses it.
    void resume();
    /// Makes way for a new search. The old one's file is kept until the next time.
    void putAside();
    void openFile(const QString& path);
    void saveFile(const QString& path);
    /// In a new tab. `title` says what the soup is known for.
    void openSoup(std::int64_t number, const QString& title);

private:
    using SearchPtr = std::shared_ptr<const analysis::SoupSearch>;

    static QString storePath();
    void run(analysis::SoupSearch search);

    SearchPtr m_search;
    double m_soupsPerSecond = 0;
};

} // namespace lifechain
