#include "app/model/Autosave.h"

#include "app/common/Language.h"
#include "app/common/PatternFile.h"
#include "app/model/PatternDocument.h"
#include "chain/storage/Record.h"
#include "core/formats/FormatError.h"
#include "core/formats/Gzip.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace lifechain {
namespace {

constexpr int autosaveVersion = 2;
constexpr std::chrono::seconds autosaveDelay(5);

QString autosaveRoot()
{
    return dataFolder() + "/autosave";
}

std::shared_ptr<QLockFile> lockFor(const QString& folder)
{
    auto lock = std::make_shared<QLockFile>(folder + ".lock");
    // Only the death of its holder makes it stale, never its age.
    lock->setStaleLockTime(0);
    return lock;
}

/// Under one name, so that a tab which changes its dimensions never has two copies. Reading goes by the
/// contents.
Result<> writeAutosaved(const QString& path, const Pattern& pattern, const std::stop_token& stop)
{
    const Format& format = pattern.volume ? formatsFor(pattern).front() : *kindForFileName(".mc")->format;
    const auto write = [&](std::ostream& out) { return format.write(pattern, out, {stop}); };
    // Without gzip's checksum, a copy that has lost its end or a byte could read as another pattern.
    return replaceFile(path, [&](std::ostream& out) { return writeGzip(out, write, Packing::None); });
}

/// The note and the start come first, because a pattern is offered even without them.
Result<> writeCopy(const QString& stem, const Pattern& pattern, const std::optional<Pattern>& start,
                   const QJsonObject& note, const std::stop_token& stop)
{
    LIFECHAIN_CHECK(replaceFile(stem + ".json", QJsonDocument(note).toJson()));
    if (start)
        LIFECHAIN_CHECK(writeAutosaved(stem + ".start", *start, stop));
    LIFECHAIN_CHECK(writeAutosaved(stem + ".mc", pattern, stop));
    if (!start)
        QFile::remove(stem + ".start");
    return {};
}

/// Version 1 has no checksum, and what is left of such a copy would pass for the whole.
bool isCutShort(const LoadedPattern& copy)
{
    return std::ranges::any_of(copy.warnings, [](const Error& warning) {
        return warning.is(FormatWarning::UnusedNodes) || warning.is(FormatWarning::MissingEnd);
    });
}

} // namespace

struct Autosave::Recovered {
    std::optional<Pattern> latest;
    std::optional<Pattern> start;
    /// Where a part that cannot be read is kept, for whoever can mend it.
    QString damaged;
};

Autosave::Autosave(Workspace& workspace)
    : m_workspace(workspace)
    , m_folder(autosaveRoot() + '/' + QUuid::createUuid().toString(QUuid::Id128))
    , m_lock(lockFor(m_folder))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::saveNow);
    connect(&workspace, &Workspace::added, this, &Autosave::watch);
    connect(&workspace, &Workspace::closing, this, [this](Document* document) {
        const Copy copy = m_copies.take(document);
        document->disconnect(this);
        remove(copy.stem);
        remove(copy.replaces);
    });
}

Autosave::~Autosave()
{
    m_jobs.reset();
    if (!m_finished)
        return;
    QDir(m_folder).removeRecursively();
    for (const Copy& copy : std::as_const(m_copies)) {
        if (!copy.replaces.isEmpty())
            QFile::remove(copy.replaces + ".mc");
    }
}

void Autosave::watch(Document* document)
{
    m_copies.insert(document, {m_folder + '/' + QString::number(++m_lastNumber)});
    const auto outdate = [this, document] {
        m_copies[document].outdated = true;
        schedule();
    };
    connect(document, &Document::changed, this, outdate);
    // The rest of a stroke, and a run, show only in frames.
    connect(document, &Document::frameChanged, this, [this, document, outdate] {
        const FramePtr frame = document->frame();
        if (std::exchange(m_copies[document].course, frame->course) != frame->course)
            outdate();
    });
}

void Autosave::schedule()
{
    if (!m_timer.isActive())
        m_timer.start(autosaveDelay);
}

void Autosave::saveNow()
{
    for (Document* document : m_copies.keys()) {
        Copy& copy = m_copies[document];
        if (document->hasUnsavedWork()) {
            if (copy.outdated && !copy.underWay)
                save(document);
        } else if (std::exchange(copy.exists, false)) {
            remove(copy.stem);
        }
    }
}

void Autosave::save(Document* document)
{
    Copy& copy = m_copies[document];
    copy.outdated = false;
    copy.underWay = copy.exists = true;
    const QJsonObject note{
        {"version", autosaveVersion}, {"title", document->title()}, {"path", document->path()}};
    const auto keep = [this, document, note, stem = copy.stem](const Pattern& pattern,
                                                               const std::optional<Pattern>& start) {
        const auto write = [=, folder = m_folder, lock = m_lock](const std::stop_token& stop) -> Result<> {
            if (const auto reason = whyNoRoom(autosaveRoot()))
                return fail(FileError::CannotSave, autosaveRoot().toStdString(), *reason);
            if (!lock->isLocked())
                lock->tryLock();
            QDir().mkpath(folder);
            return writeCopy(stem, pattern, start, note, stop);
        };
        m_jobs->run(document, write, [this, document](const Result<>& outcome) { saved(document, outcome); });
    };
    if (auto* local = qobject_cast<PatternDocument*>(document))
        local->snapshotWithStart(keep);
    else
        document->snapshot(
            [keep](const Pattern& pattern, const Document::Saved&) { keep(pattern, std::nullopt); });
}

void Autosave::saved(Document* document, const Result<>& outcome)
{
    Copy& copy = m_copies[document];
    copy.underWay = false;
    copy.outdated = copy.outdated || !outcome;
    if (outcome)
        remove(std::exchange(copy.replaces, {}));
    else if (!m_toldOfFailure)
        document->tell(Notice::warning(tr("Your work is not being saved automatically, so export it. %1")
                                           .arg(errorText(outcome.error()))));
    m_toldOfFailure = !outcome;
    if (copy.outdated)
        schedule();
}

void Autosave::remove(const QString& stem)
{
    if (stem.isEmpty())
        return;
    const auto work = [stem](std::stop_token) -> Result<> {
        QFile::remove(stem + ".mc");
        QFile::remove(stem + ".start");
        QFile::remove(stem + ".json");
        return {};
    };
    m_jobs->run(this, work, [](const Result<>&) {});
}

Result<Autosave::Leftovers> Autosave::scan(const QString& ownFolder)
{
    Leftovers found;
    for (const QFileInfo& folder :
         QDir(autosaveRoot()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        const auto lock = lockFor(folder.filePath());
        if (folder.filePath() == ownFolder || !lock->tryLock())
            continue;
        QDir inside(folder.filePath());
        QFileInfoList patterns = inside.entryInfoList({"*.mc"}, QDir::Files);
        std::ranges::sort(patterns, {}, [](const QFileInfo& file) { return file.baseName().toInt(); });
        for (const QFileInfo& pattern : patterns) {
            const QString stem = pattern.filePath().chopped(3);
            QFile file(stem + ".json");
            const QJsonObject note =
                QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.read(1 << 16) : "").object();
            found.tabs.push_back(
                {stem, printable(note["title"].toString(tr("Untitled"))), note["path"].toString()});
        }
        if (!patterns.isEmpty())
            found.locks.push_back(lock);
        else if (inside.entryList({"*.damaged"}).isEmpty())
            inside.removeRecursively();
    }
    return found;
}

void Autosave::findLeftovers()
{
    m_jobs->run(
        this, [own = m_folder](std::stop_token) { return scan(own); },
        [this](Result<Leftovers> found) {
            if (!found || found->tabs.empty())
                return;
            m_leftovers = std::move(*found);
            QStringList titles;
            for (const Leftover& tab : m_leftovers.tabs)
                titles << tab.title;
            emit foundLeftovers(titles);
        });
}

void Autosave::recoverLeftovers()
{
    for (const Leftover& leftover : std::exchange(m_leftovers.tabs, {}))
        recover(leftover);
}

Result<Autosave::Recovered> Autosave::readCopy(const QString& stem, const Monitor& monitor)
{
    Recovered copy;
    const auto read = [&](const QString& path, std::optional<Pattern>& part) -> Result<> {
        auto loaded = readPatternFile(path, monitor);
        if (loaded ? isCutShort(*loaded) : loaded.error().is(FileError::NotRead)) {
            copy.damaged = QFile::rename(path, path + ".damaged") ? path + ".damaged" : path;
            return {};
        }
        LIFECHAIN_CHECK(loaded);
        part = std::move(loaded->pattern);
        return {};
    };
    if (QFile::exists(stem + ".start"))
        LIFECHAIN_CHECK(read(stem + ".start", copy.start));
    LIFECHAIN_CHECK(read(stem + ".mc", copy.latest));
    // Under this name it is offered again, should this launch crash too.
    if (!copy.latest && copy.start)
        QFile::rename(stem + ".start", stem + ".mc");
    return copy;
}

void Autosave::recover(const Leftover& leftover)
{
    const ActivityPtr activity = m_workspace.activities().begin(tr("Recovering %1").arg(leftover.title));
    const auto read = [activity, stem = leftover.stem](std::stop_token) {
        return readCopy(stem, activity->monitor());
    };
    const auto open = [this, leftover](Result<Recovered> copy) {
        if (!copy || !copy->damaged.isEmpty()) {
            const QString outcome = copy && copy->start    ? tr("“%1” is back as it was before its run.")
                                    : copy && copy->latest ? tr("“%1” is back, without the start of its run.")
                                                           : tr("“%1” could not be recovered.");
            m_failures << joinSentences(
                {outcome.arg(leftover.title),
                 copy ? tr("The damaged copy is kept as “%1”.").arg(printable(copy->damaged))
                      : errorText(copy.error())});
        }
        if (copy && (copy->latest || copy->start))
            reopen(leftover, std::move(*copy));
        // Told in whichever tab is now in front.
        if (!m_failures.isEmpty())
            m_workspace.current()->tell(Notice::failure(m_failures.join('\n')));
    };
    m_jobs->run(this, read, open, activity->stopSource());
}

void Autosave::reopen(const Leftover& leftover, Recovered copy)
{
    if (!copy.latest)
        std::swap(copy.latest, copy.start);
    // A world's draft has no name of its own.
    if (std::string& name = copy.latest->metadata.name; name.empty() && leftover.path.isEmpty())
        name = leftover.title.startsWith(tr("Untitled")) ? "" : leftover.title.toStdString();
    PatternDocument* document = m_workspace.addPattern(copy.start.value_or(*copy.latest), leftover.path);
    document->markUnsaved();
    if (copy.start)
        document->resumeAt(std::move(*copy.latest));
    m_copies[document].replaces = leftover.stem;
    saveNow();
}

void Autosave::discardLeftovers()
{
    for (const Leftover& leftover : std::exchange(m_leftovers.tabs, {}))
        remove(leftover.stem);
}

} // namespace lifechain
