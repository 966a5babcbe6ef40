#pragma once

#include "app/workspace/Activities.h"
#include "app/workspace/Document.h"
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
    /// Null if the one in front is not a local pattern.
    PatternDocument* currentPattern() const;
    void setCurrent(Document* document);
    /// While the user is typing into a field, a tab that arrives leaves the keyboard alone.
    bool isUserTyping() const { return m_userIsTyping; }
    void setUserIsTyping(bool typing) { m_userIsTyping = typing; }

    /// For every pattern, open or yet to be.
    void setEngineOptions(const EngineOptions& options);
    const EngineOptions& engineOptions() const { return m_engineOptions; }

    /// Adds the document in front.
    void add(std::unique_ptr<Document> document);
    Document* addBehind(std::unique_ptr<Document> document);
    PatternDocument* addBlank();
    /// It takes the place of a blank document in front.
    PatternDocument* addPattern(Pattern pattern, const QString& path = {});
    /// The same, and it also takes the place of the last that was browsed, unless that was edited or
    /// exported.
    PatternDocument* browse(Pattern pattern, const QString& path = {});
    /// Shows a newcomer something alive.
    void addWelcome();
    /// Without asking.
    void close(Document* document);
    /// For what concerns no one tab. It shows in front, and again if that tab is a blank that gives way.
    void tell(const Notice& notice);

signals:
    void added(lifechain::Document* document);
    /// Sent while the document still exists.
    void closing(lifechain::Document* document);
    void currentChanged();
    /// Another document is in front, or the one in front has changed.
    void currentStateChanged();
    void currentFrameChanged();

private:
    Activities m_activities;
    EngineOptions m_engineOptions;
    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
    QPointer<Document> m_browsed;
    std::optional<Notice> m_toldToBlank;
    bool m_userIsTyping = false;
};

} // namespace lifechain
