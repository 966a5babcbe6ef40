#pragma once

#include "app/workspace/AppModel.h"

namespace lifechain {

class DocumentTabs;

/// Brings back the tabs, views and chain of the last launch, and notes those of this one.
class LastLaunch : public QObject
{
    Q_OBJECT

public:
    LastLaunch(AppModel& model, DocumentTabs& tabs, QObject* parent);

    /// Gives the workspace its first tab, and returns false if there was nothing to restore.
    bool restore(bool choosesFront);
    /// Each pattern comes to the front as it opens. This calls `act` after the last, or at once if none is
    /// left.
    void afterPatterns(std::function<void()> act);
    /// Call when the window closes. A tab whose edits were discarded comes back as its file, or not at all.
    void remember();

private:
    using Tab = LaunchRecord::Tab;

    /// A place is an index into the last launch's tabs.
    void reopenPattern(int place);
    /// `document` is null if the tab could not be opened.
    void receive(int place, GridDocument* document);
    bool isReading() const;
    void arrange();
    void reconnect(std::vector<Address> worlds);
    void dress(GridDocument& document, const Tab& tab);
    std::optional<Tab> describe(Document& document) const;

    AppModel& m_model;
    DocumentTabs& m_tabs;
    /// By their places: the tabs that are not back yet, and those that are.
    QMap<int, Tab> m_awaited;
    QMap<int, QPointer<Document>> m_restored;
    /// The window must have a tab meanwhile.
    QPointer<PatternDocument> m_placeholder;
    bool m_choosesFront = false;
    std::function<void()> m_afterPatterns;
};

} // namespace lifechain
