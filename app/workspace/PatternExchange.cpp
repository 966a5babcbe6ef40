#include "app/workspace/PatternExchange.h"

#include "app/pattern/model/PatternDocument.h"
#include "app/workspace/FileStem.h"
#include "app/workspace/OpeningView.h"
#include "core/formats/RuleText.h"
#include "core/formats/viewer/ViewerEditing.h"
#include "core/platform/PatternFile.h"
#include "core/session/Editing.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <sstream>

namespace lifechain {
namespace {

Result<> writeUsualFormat(const Pattern& pattern, std::ostream& out, const Monitor& monitor)
{
    return formatsFor(pattern).front().write(pattern, out, monitor);
}

} // namespace

PatternExchange::PatternExchange(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    connect(&m_saver, &PatternSaver::written, this, &PatternExchange::fileUsed);
    connect(&workspace, &Workspace::closing, this,
            [this](const Document* document) { m_entries.remove(document); });
}

void PatternExchange::openFile(const QString& path, Destination destination, const std::string& entry)
{
    if (m_intercept && m_intercept(QFileInfo(path).absoluteFilePath()))
        return;
    if (RuleExchange::isRuleFileName(path))
        return m_rules.openFile(path);
    open(tr("Opening %1").arg(printable(QFileInfo(path).fileName())), QFileInfo(path).absoluteFilePath(),
         destination, readerOf(path, entry));
}

PatternExchange::Read PatternExchange::readerOf(const QString& path, const std::string& entry)
{
    return [path, entry](const Monitor& monitor) {
        return readPatternFile(path, monitor, {}, standardRuleFinder(), entry);
    };
}

void PatternExchange::reopen(const QString& title, const QString& path, Read read, Reopened done)
{
    load(tr("Opening %1").arg(title), path, std::move(read),
         [this, path, done = std::move(done)](LoadedPattern* loaded, const QString& version) {
             done(loaded ? addTab(*loaded, path, version) : nullptr);
         });
}

void PatternExchange::openText(const QString& text, Destination destination)
{
    if (text.contains("@RULE") && isRuleText(text.toStdString()))
        return m_rules.openText(text.toStdString());
    open(
        tr("Reading the pattern"), {}, destination,
        [text, finder = m_rules.finder()](const Monitor& monitor) {
            return readPattern(text.toStdString(), monitor, {}, finder);
        },
        qHash(text) == m_copiedHash ? m_copiedArea : std::nullopt);
}

void PatternExchange::open(const QString& label, const QString& path, Destination destination, Read read,
                           const std::optional<Rect>& margin)
{
    const QPointer<GridDocument> target =
        destination == Destination::NewTab || destination == Destination::ItsOwnTab
            ? nullptr
            : m_workspace.currentGrid();
    load(label, path, std::move(read), [=, this](LoadedPattern* loaded, const QString& version) {
        if (loaded)
            place(*loaded, path, version, destination, target, margin);
    });
}

void PatternExchange::load(const QString& label, const QString& path, Read read, Loaded done)
{
    const ActivityPtr activity = m_workspace.activities().begin(label);
    ++m_opening;
    const auto version = std::make_shared<QString>();
    const auto work = [activity, path, version, read = std::move(read)](std::stop_token) {
        // Take the version before reading, so that a write in between counts as a change.
        *version = fileVersion(path);
        return read(activity->monitor());
    };
    const auto show = [this, version, done = std::move(done)](Result<LoadedPattern> loaded) {
        done(loaded ? &*loaded : nullptr, *version);
        if (!loaded)
            m_failures << Notice::of(loaded.error());
        // Report failures after the last file, or a later file's tab would hide them.
        if (--m_opening == 0) {
            for (const Notice& failure : std::exchange(m_failures, {}))
                m_workspace.current()->tell(failure);
        }
    };
    m_jobs.run(this, work, show, activity->stopSource());
}

void PatternExchange::place(LoadedPattern& loaded, const QString& path, const QString& version,
                            Destination destination, GridDocument* target, const std::optional<Rect>& margin)
{
    if (!path.isEmpty())
        emit fileUsed(path);
    for (Document* open :
         destination == Destination::ItsOwnTab ? m_workspace.documents() : QList<Document*>()) {
        if (open->path() == path && open->fileVersions().value(path) == version &&
            m_entries.value(open) == loaded.archiveEntry)
            return m_workspace.setCurrent(open);
    }
    const Volume* volume = loaded.pattern.volume();
    const auto space = target ? target->frame()->volume : std::nullopt;
    const bool fits = !volume || (space && space->atlas.rule.dimensions >= volume->rule.dimensions);
    std::optional<Rect> area;
    if (const auto bounds = volume ? std::nullopt : loaded.pattern.cells().bounds(); bounds && margin)
        area = Rect{bounds->left + margin->left, bounds->top + margin->top, margin->width, margin->height};
    // A paste has only cells, so a forum's post that is pasted into a blank tab is opened instead.
    const PatternDocument* local = m_workspace.patternOf(target);
    const bool opensPost =
        local && local->isBlank() && viewer::Script::of(loaded.pattern.metadata.comments) != viewer::Script();
    if (target && destination == Destination::Floating && fits && !opensPost) {
        target->floatPattern(loaded.pattern, area);
    } else if (!target || volume || !target->take(loaded.pattern)) {
        const Pattern opened = loaded.pattern;
        PatternDocument* added = addTab(loaded, path, version);
        if (opened.volume() && !path.isEmpty())
            chooseOpeningView(*added, opened);
        added->autoStart();
        if (opensPost && destination == Destination::Floating)
            added->tell(Notice::info(tr("The post is in place, with its own view and labels.")));
        target = added;
    }
    for (const Error& warning : loaded.warnings)
        target->tell(Notice::warning(errorText(warning)));
}

PatternDocument* PatternExchange::addTab(LoadedPattern& loaded, const QString& path, const QString& version)
{
    if (!loaded.archivePatterns.empty())
        m_archives[path] = loaded.archivePatterns;
    PatternDocument* added = m_workspace.addPattern(std::move(loaded.pattern), path);
    m_entries[added] = loaded.archiveEntry;
    if (!path.isEmpty())
        added->noteFileVersion(path, version);
    return added;
}

void PatternExchange::exportText(GridDocument& document, std::function<void(const QByteArray&)> done,
                                 const QString& scratchPath)
{
    const auto write = [scratchPath](const Pattern& pattern, std::ostream& out, const Monitor& monitor) {
        const Result<> copied =
            scratchPath.isEmpty() ? Result<>() : writePatternFile(pattern, scratchPath, monitor);
        return copied ? writeUsualFormat(pattern, out, monitor) : copied;
    };
    document.snapshot(
        [this, write, done = std::move(done)](const Pattern& pattern, const GridDocument::Saved&) {
            writeText(pattern, done, write);
        });
}

void PatternExchange::exportPost(GridDocument& document, const View& view,
                                 std::function<void(const QByteArray&)> done)
{
    const viewer::Camera camera{{static_cast<double>(view.middle.x), static_cast<double>(view.middle.y)},
                                view.cellPixels};
    const auto write = [camera](const Pattern& pattern, std::ostream& out, const Monitor& monitor) {
        return viewer::writePost(pattern, camera, out, monitor);
    };
    document.snapshot(
        [this, write, done = std::move(done)](const Pattern& pattern, const GridDocument::Saved&) {
            writeText(pattern, done, write);
        });
}

void PatternExchange::exportSelection(GridDocument& document, Copied done)
{
    const auto copy = [](Session& session) {
        return std::pair(editing::copied(session), session.selection().area);
    };
    document.query(copy, [this, done = std::move(done)](const auto& copied) {
        const auto remember = [this, copied, done](const QByteArray& text) {
            const auto& [pattern, area] = copied;
            const auto bounds = pattern.volume() ? std::nullopt : pattern.cells().bounds();
            m_copiedHash = qHash(QString::fromUtf8(text));
            m_copiedArea.reset();
            if (area && bounds)
                m_copiedArea =
                    Rect{area->left - bounds->left, area->top - bounds->top, area->width, area->height};
            done(text, pattern, area);
        };
        writeText(copied.first, remember, writeUsualFormat);
    });
}

void PatternExchange::writeText(const Pattern& pattern, std::function<void(const QByteArray&)> done,
                                WriteText write)
{
    const ActivityPtr activity = m_workspace.activities().begin(tr("Writing RLE"));
    const auto work = [activity, pattern = m_saver.forExport(pattern),
                       write = std::move(write)](std::stop_token) -> Result<QByteArray> {
        std::ostringstream text;
        LIFECHAIN_CHECK(write(pattern, text, activity->monitor()));
        return QByteArrayView(text.view()).toByteArray();
    };
    const auto finish = [this, done = std::move(done)](const Result<QByteArray>& text) {
        if (text)
            done(*text);
        else
            m_workspace.current()->tell(Notice::of(text.error()));
    };
    m_jobs.run(this, work, finish, activity->stopSource());
}

void PatternExchange::exportPicture(ExportRequest request, const QString& path)
{
    const QString name = printable(QFileInfo(path).fileName());
    const ActivityPtr activity = m_workspace.activities().begin(tr("Exporting %1").arg(name));
    request.engine = m_workspace.engineOptions();
    const auto work = [activity, request = std::move(request), path](std::stop_token) {
        return replaceFile(path, [&](std::ostream& out) -> Result<> {
            LIFECHAIN_CHECK(writeExport(request, out, activity->monitor()));
            return {};
        });
    };
    const auto finish = [this, name](const Result<>& written) {
        m_workspace.current()->tell(written ? Notice::info(tr("Exported %1.").arg(name))
                                            : Notice::of(written.error()));
    };
    m_pictureJobs.run(this, work, finish, activity->stopSource());
}

std::vector<Format> PatternExchange::formatsOf(const GridDocument& document)
{
    const auto space = document.frame()->volume;
    return formatsFor(space ? Pattern(Volume{space->atlas.rule}) : Pattern());
}

QString PatternExchange::usualExtension(const GridDocument& document)
{
    return QString::fromUtf8(QByteArrayView(formatsOf(document).front().extension));
}

QString PatternExchange::suggestedPath(const GridDocument& document)
{
    const std::vector<Format> able = formatsOf(document);
    if (!document.path().isEmpty() && document.styling().title.isEmpty()) {
        const QFileInfo file(document.path());
        const auto kind = kindForFileName(document.path().toStdString());
        return kind && kind->format->holds.ruleAndStates &&
                       std::ranges::count(able, kind->format->name, &Format::name) > 0
                   ? document.path()
                   : file.dir().filePath(stemOf(file.fileName()) + usualExtension(document));
    }
    return fileStemFor(document.title()) + usualExtension(document);
}

QString PatternExchange::stemOf(const QString& fileName)
{
    return QFileInfo(fileName.endsWith(".gz", Qt::CaseInsensitive) ? fileName.chopped(3) : fileName)
        .completeBaseName();
}

} // namespace lifechain
