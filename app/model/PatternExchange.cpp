#include "app/model/PatternExchange.h"

#include "app/common/PatternFile.h"
#include "app/model/PatternDocument.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <sstream>

namespace lifechain {

PatternExchange::PatternExchange(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
{
}

void PatternExchange::openFile(const QString& path, Destination destination)
{
    open(tr("Opening %1").arg(printable(QFileInfo(path).fileName())), QFileInfo(path).absoluteFilePath(),
         destination, [path](const Monitor& monitor) { return readPatternFile(path, monitor); });
}

void PatternExchange::openText(const QString& text, Destination destination)
{
    open(tr("Reading the pattern"), {}, destination,
         [text](const Monitor& monitor) { return readPattern(text.toStdString(), monitor); });
}

void PatternExchange::open(const QString& label, const QString& path, Destination destination, Read read)
{
    const ActivityPtr activity = m_workspace.activities().begin(label);
    const QPointer<Document> target = destination == Destination::NewTab ? nullptr : m_workspace.current();
    ++m_opening;
    const auto show = [this, path, target](Result<LoadedPattern> loaded) {
        if (loaded)
            place(std::move(*loaded), path, target);
        else
            m_failures << Notice::of(loaded.error());
        // Told at the end, or the tab of a later file would cover them.
        if (--m_opening == 0) {
            for (const Notice& failure : std::exchange(m_failures, {}))
                m_workspace.current()->tell(failure);
        }
    };
    m_jobs.run(
        this, [activity, read = std::move(read)](std::stop_token) { return read(activity->monitor()); }, show,
        activity->stopSource());
}

void PatternExchange::place(LoadedPattern loaded, const QString& path, Document* target)
{
    if (target && target->takesPatterns())
        target->take(loaded.pattern);
    else
        target = m_workspace.addPattern(std::move(loaded.pattern), path);
    for (const Error& warning : loaded.warnings)
        target->tell(Notice::warning(errorText(warning)));
}

void PatternExchange::exportFile(Document& document, const QString& path, std::function<void()> done)
{
    const QString name = printable(QFileInfo(path).fileName());
    document.snapshot(
        [this, path, name, done = std::move(done)](const Pattern& pattern, const Document::Saved& saved) {
            const ActivityPtr activity = m_workspace.activities().begin(tr("Exporting %1").arg(name));
            const auto finish = [this, path, name, saved, done](const Result<>& written) {
                m_workspace.current()->tell(written ? Notice::info(tr("Exported %1.").arg(name))
                                                    : Notice::of(written.error()));
                if (!written)
                    return;
                saved(path);
                if (done)
                    done();
            };
            m_jobs.run(
                this,
                [activity, pattern, path](std::stop_token) {
                    return writePatternFile(pattern, path, activity->monitor());
                },
                finish, activity->stopSource());
        });
}

void PatternExchange::exportText(Document& document, std::function<void(const QByteArray&)> done,
                                 const QString& scratchPath)
{
    document.snapshot(
        [this, scratchPath, done = std::move(done)](const Pattern& pattern, const Document::Saved&) {
            const ActivityPtr activity = m_workspace.activities().begin(tr("Writing RLE"));
            const auto write = [activity, pattern, scratchPath](std::stop_token) -> Result<QByteArray> {
                if (!scratchPath.isEmpty())
                    LIFECHAIN_CHECK(writePatternFile(pattern, scratchPath, activity->monitor()));
                std::ostringstream text;
                LIFECHAIN_CHECK(rleFormat().write(pattern, text, activity->monitor()));
                return QByteArrayView(text.view()).toByteArray();
            };
            const auto finish = [this, done](const Result<QByteArray>& text) {
                if (text)
                    done(*text);
                else
                    m_workspace.current()->tell(Notice::of(text.error()));
            };
            m_jobs.run(this, write, finish, activity->stopSource());
        });
}

QString PatternExchange::suggestedPath(const Document& document)
{
    if (!document.path().isEmpty()) {
        const QFileInfo file(document.path());
        return file.dir().filePath(file.completeBaseName() + ".rle");
    }
    static const QRegularExpression unsafe(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    return document.title().left(60).toLower().replace(unsafe, "-") + ".rle";
}

} // namespace lifechain
