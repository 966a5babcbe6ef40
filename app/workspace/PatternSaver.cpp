#include "app/workspace/PatternSaver.h"

#include "app/pattern/model/PatternDocument.h"
#include "app/text/NumberText.h"
#include "app/workspace/PatternExchange.h"
#include "core/formats/RuleText.h"
#include "core/pattern/Marks.h"
#include "core/platform/PatternFile.h"

#include <QFileInfo>

namespace lifechain {
namespace {

/// What a tab knows of the files that it has read or written.
struct KnownFiles {
    QString ownPath;
    QMap<QString, QString> versions;
    QDateTime openedAt;

    bool isOwn(const QString& path) const
    {
        return !ownPath.isEmpty() && QFileInfo(ownPath) == QFileInfo(path);
    }

    bool hasChanged(const QString& path) const
    {
        const QFileInfo file(path);
        if (!file.isFile())
            return false;
        bool isKnown = false;
        for (const auto& [name, version] : versions.asKeyValueRange()) {
            if (QFileInfo(name) != file)
                continue;
            if (version == fileVersion(path))
                return false;
            isKnown = true;
        }
        // The library opens its files without noting their versions.
        return isKnown || (isOwn(path) && file.lastModified() > openedAt);
    }
};

} // namespace

bool PatternSaver::canSaveInPlace(const GridDocument& document)
{
    const auto kind = kindForFileName(document.path().toStdString());
    const QFileInfo file(document.path());
    // A script that has given the tab another title has put another pattern in it.
    return kind && document.styling().title.isEmpty() && (file.isWritable() || !file.exists()) &&
           std::ranges::count(PatternExchange::formatsOf(document), kind->format->name, &Format::name) > 0;
}

void PatternSaver::write(GridDocument& document, const QString& path, Purpose purpose,
                         std::function<void()> done, std::function<bool(const Pattern&)> mayWrite)
{
    // A floating selection hides the cells under it, and those of its own that lie between slices.
    const auto covered = std::make_shared<BigInt>();
    document.query(
        [purpose](Session& session) -> BigInt {
            if (purpose == Purpose::SaveStart || !session.selection().floating)
                return 0;
            return session.selection().withNoCellLost(session.pattern()).population() - session.countCells();
        },
        [covered](const BigInt& count) { *covered = count; });
    // The callback runs only while the document exists, so the reference is safe.
    const auto receive = [this, &document, path, purpose, covered, mayWrite = std::move(mayWrite),
                          done = std::move(done)](const Pattern& pattern, const GridDocument::Saved& saved) {
        if (mayWrite && !mayWrite(pattern))
            return;
        const PatternTimeline* timeline = document.timeline();
        const QString text =
            report(purpose, timeline && timeline->history().hasStart(), pattern.generation, path);
        // A world has no file of its own, so any file keeps its draft.
        const bool counts = purpose != Purpose::Export || !timeline;
        const auto finish = [=, this, tab = QPointer(&document)](const QString& version) {
            m_workspace.current()->tell(Notice::info(text));
            if (tab)
                tab->noteFileVersion(path, version);
            if (counts)
                saved(path);
            if (done)
                done();
        };
        checkLosses(document, pattern, path, *covered, [=, this] { store(pattern, path, finish); });
    };
    if (purpose == Purpose::SaveStart)
        m_workspace.patternOf(&document)->snapshotOfStart(receive);
    else
        document.snapshot(receive);
}

QString PatternSaver::report(Purpose purpose, bool hasRun, const BigInt& generation, const QString& path)
{
    const QString name = printable(QFileInfo(path).fileName());
    if (!hasRun)
        return (purpose == Purpose::Export ? tr("Exported %1.") : tr("Saved %1.")).arg(name);
    return (purpose == Purpose::Export ? tr("Exported %1, at generation %2.")
            : purpose == Purpose::Save ? tr("Saved %1, at generation %2.")
                                       : tr("Saved %1, at generation %2: the start of the run."))
        .arg(name, numberText(generation));
}

void PatternSaver::checkLosses(GridDocument& document, const Pattern& pattern, const QString& path,
                               const BigInt& hidden, const std::function<void()>& proceed)
{
    const KnownFiles known{document.path(), document.fileVersions(), document.openedAt()};
    QStringList dropped;
    if (const auto* timeline = document.timeline(); timeline && timeline->history().hasDroppedEdits())
        dropped << tr(
            "Edits that were dropped from later generations are in no file. Undo brings them back.");
    const auto findLosses = [pattern, path, known, dropped,
                             hidden](std::stop_token stop) -> Result<QStringList> {
        const auto kind = kindForFileName(path.toStdString());
        LIFECHAIN_CHECK(kind);
        // Clear and Random drop the name and the comments along with the cells.
        const bool dropsRemarks = known.isOwn(path) && pattern.metadata == Metadata();
        const auto ofReplaced = lossesOnReplacing(path, dropsRemarks, {stop});
        LIFECHAIN_CHECK(ofReplaced);
        QStringList losses = dropped;
        if (hidden > 0)
            losses << tr("The selection has not been put down, and hides cells that the file would lack: "
                         "%1. Move it clear to keep them.")
                          .arg(numberText(hidden));
        if (known.hasChanged(path))
            losses << errorText(makeError(FileError::ChangedOnDisk, field::Path{QFileInfo(path).fileName()}));
        for (const auto& found : {*ofReplaced, kind->format->losses(pattern)})
            std::ranges::transform(found, std::back_inserter(losses), errorText);
        return losses;
    };
    m_jobs.run(this, findLosses, [this, path, proceed](const Result<QStringList>& losses) {
        if (!losses)
            m_workspace.current()->tell(Notice::of(losses.error()));
        else if (losses->isEmpty())
            proceed();
        else
            emit wouldLose(printable(QFileInfo(path).fileName()), *losses, proceed);
    });
}

void PatternSaver::store(const Pattern& pattern, const QString& path,
                         const std::function<void(const QString&)>& done)
{
    const ActivityPtr activity =
        m_workspace.activities().begin(tr("Writing %1").arg(printable(QFileInfo(path).fileName())));
    const auto work = [activity, pattern = forExport(pattern), path](std::stop_token) -> Result<QString> {
        Pattern held = pattern;
        if (!held.volume() && !kindForFileName(path.toStdString())->format->holds.ruleAndStates)
            held.cells() = withoutMarks(held).cells().withStatesBelow(2);
        LIFECHAIN_CHECK(writePatternFile(held, path, activity->monitor()));
        return fileVersion(path);
    };
    const auto finish = [this, path, done](const Result<QString>& version) {
        if (!version)
            return m_workspace.current()->tell(Notice::of(version.error()));
        emit written(QFileInfo(path).absoluteFilePath());
        done(*version);
    };
    m_jobs.run(this, work, finish, activity->stopSource());
}

Pattern PatternSaver::forExport(Pattern pattern) const
{
    if (m_includesRuleFiles && !pattern.volume())
        pattern.rule() = withFileCarried(pattern.rule());
    return pattern;
}

} // namespace lifechain
