#pragma once

#include "app/workspace/Activities.h"
#include "app/workspace/GridDocument.h"
#include "core/engines/Engine.h"

#include <QPointer>

#include <memory>
#include <vector>

namespace lifechain {

class PatternDocument;

/// The open documents, and which one is in front. Once it has had a document it always has one.
class Workspace : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    Activities& activities() { return m_activities; }
    QList<Document*> documents() const;
    Document* current() const { return m_current; }
    /// Null if the one in front has no grid, or is not a local pattern.
    GridDocument* currentGrid() const { return m_current ? m_current->grid() : nullptr; }
    PatternDocument* currentPattern() const { return patternOf(m_current); }
    PatternDocument* patternOf(const Document* document) const;
    bool hasSelection() const { return currentGrid() && currentGrid()->selection(); }
    void setCurrent(Document* document);
    /// While the user is typing into a field, a new tab does not take the focus.
    bool isUserTyping() const { return m_userIsTyping; }
    void setUserIsTyping(bool typing) { m_userIsTyping = typing; }

    /// Applies to all open patterns and to those opened later.
    void setEngineOptions(const EngineOptions& options);
    const EngineOptions& engineOptions() const { return m_engineOptions; }

    /// Adds a document other than a local pattern, and makes it current.
    void add(std::unique_ptr<Document> document);
    Document* addBehind(std::unique_ptr<Document> document);
    PatternDocument* addBlank();
    /// Opens a tab, which replaces the current one if that is blank.
    PatternDocument* addPattern(Pattern pattern, const QString& path = {});
    /// Like `addPattern`, but also replaces the last browsed tab, unless that was edited or exported.
    PatternDocument* browse(Pattern pattern, const QString& path = {});
    /// Like `browse`, but it runs the pattern and follows it until the tab is hidden.
    void demonstrate(Pattern pattern);
    /// Opens a running glider gun.
    PatternDocument* addWelcome();
    bool isWelcome(const Document* document) const { return document == m_welcome; }
    /// Opens a local copy of the generation that is shown, and passes it to `done`.
    void duplicate(GridDocument& document, std::function<void(PatternDocument&)> done);
    /// Closes without asking about unsaved work.
    void close(Document* document);
    /// Shows a general notice in the current tab. If that tab is blank, its replacement shows it too.
    void tell(const Notice& notice);

signals:
    void added(lifechain::Document* document);
    /// Emitted while the document still exists.
    void closing(lifechain::Document* document);
    void currentChanged();
    /// Another document is in front, or the one in front has changed.
    void currentStateChanged();
    void currentFrameChanged();
    /// A panel asks for the export of what is in front as a page to share.
    void webPageWanted();

private:
    PatternDocument* addLocal(Pattern pattern, const QString& path);

    Activities m_activities;
    EngineOptions m_engineOptions;
    std::vector<std::unique_ptr<Document>> m_documents;
    QList<PatternDocument*> m_patterns;
    Document* m_current = nullptr;
    QPointer<Document> m_browsed;
    QPointer<Document> m_welcome;
    std::optional<Notice> m_toldToBlank;
    bool m_userIsTyping = false;
};

} // namespace lifechain
