#include "app/workspace/Workspace.h"

#include "app/library/model/Catalogue.h"
#include "app/pattern/model/PatternDocument.h"

namespace lifechain {

QList<Document*> Workspace::documents() const
{
    QList<Document*> all;
    for (const auto& document : m_documents)
        all << document.get();
    return all;
}

PatternDocument* Workspace::currentPattern() const
{
    return qobject_cast<PatternDocument*>(m_current);
}

void Workspace::setCurrent(Document* document)
{
    if (document == m_current)
        return;
    if (m_current)
        m_current->disconnect(this);
    m_current = document;
    connect(document, &Document::changed, this, &Workspace::currentStateChanged);
    connect(document, &Document::frameChanged, this, &Workspace::currentFrameChanged);
    emit currentChanged();
    emit currentStateChanged();
    emit currentFrameChanged();
}

void Workspace::setEngineOptions(const EngineOptions& options)
{
    m_engineOptions = options;
    for (const auto& document : m_documents) {
        if (auto* pattern = qobject_cast<PatternDocument*>(document.get()))
            pattern->setEngineOptions(options);
    }
}

void Workspace::add(std::unique_ptr<Document> document)
{
    setCurrent(addBehind(std::move(document)));
}

Document* Workspace::addBehind(std::unique_ptr<Document> document)
{
    if (auto* pattern = qobject_cast<PatternDocument*>(document.get())) {
        pattern->setEngineOptions(m_engineOptions);
        const auto isNamesake = [pattern](const std::unique_ptr<Document>& open) {
            return open->title() == pattern->title();
        };
        while (pattern->isUntitled() && std::ranges::any_of(m_documents, isNamesake))
            pattern->setUntitledNumber(pattern->untitledNumber() + 1);
    }
    Document* newest = m_documents.emplace_back(std::move(document)).get();
    emit added(newest);
    return newest;
}

PatternDocument* Workspace::addBlank()
{
    add(std::make_unique<PatternDocument>(Pattern{}, QString(), m_activities));
    return static_cast<PatternDocument*>(m_current);
}

PatternDocument* Workspace::addPattern(Pattern pattern, const QString& path)
{
    PatternDocument* previous = currentPattern();
    add(std::make_unique<PatternDocument>(std::move(pattern), path, m_activities));
    if (previous && previous->isBlank()) {
        const int number = previous->untitledNumber();
        close(previous);
        currentPattern()->setUntitledNumber(number);
        emit m_current->changed();
        if (const auto notice = std::exchange(m_toldToBlank, {}))
            m_current->tell(*notice);
    }
    return static_cast<PatternDocument*>(m_current);
}

PatternDocument* Workspace::browse(Pattern pattern, const QString& path)
{
    PatternDocument* document = addPattern(std::move(pattern), path);
    if (const QPointer<Document> previous = std::exchange(m_browsed, document))
        close(previous);
    connect(document, &Document::changed, document, [this, document, path] {
        if (m_browsed == document && (document->hasUnsavedWork() || document->path() != path))
            m_browsed = nullptr;
    });
    return document;
}

void Workspace::addWelcome()
{
    PatternDocument* document = browse(Catalogue::find("gosper-glider-gun")->pattern());
    document->setRunning(true);
    document->undoStack()->clear();
}

void Workspace::tell(const Notice& notice)
{
    m_current->tell(notice);
    if (currentPattern() && currentPattern()->isBlank())
        m_toldToBlank = notice;
}

void Workspace::close(Document* document)
{
    if (m_documents.size() == 1) {
        addBlank()->setUntitledNumber(1);
        emit m_current->changed();
    }
    const auto place = std::ranges::find(m_documents, document, &std::unique_ptr<Document>::get);
    if (document == m_current)
        setCurrent((place + 1 == m_documents.end() ? place - 1 : place + 1)->get());
    emit closing(document);
    m_documents.erase(place);
}

} // namespace lifechain
