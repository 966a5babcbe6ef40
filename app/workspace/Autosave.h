#pragma once

#include "app/workspace/AutosaveCopy.h"
#include "app/workspace/Workspace.h"
#include "core/platform/JobRunner.h"

#include <QHash>
#include <QLockFile>
#include <QTimer>

namespace lifechain {

/// Keeps a copy of every tab that has unsaved work, in a folder that this launch holds locked. A launch that
/// ends properly removes its folder, so one that nobody holds is what a crash left.
class Autosave : public QObject
{
    Q_OBJECT

public:
    explicit Autosave(Workspace& workspace);
    ~Autosave() override;

    /// Happens by itself soon after each change.
    void saveNow();
    /// The user has answered for all unsaved work, and the window is closing.
    void finish() { m_finished = true; }

    /// Looks for what earlier launches left, and emits `foundLeftovers` if there is any.
    void findLeftovers();
    /// Each opens as an unsaved tab. Until one of these is called they are offered at every launch.
    void recoverLeftovers();
    void discardLeftovers();

signals:
    /// The titles of the tabs, as plain text.
    void foundLeftovers(const QStringList& titles);

private:
    /// The jobs' thread alone uses what it points to, until that has ended.
    using Files = std::shared_ptr<AutosaveCopy>;
    struct Copy {
        Files files;
        bool outdated = true;
        /// As of the last frame. Every edit and every step makes a new one.
        std::shared_ptr<const Timeline> timeline;
        bool exists = false;
        bool underWay = false;
        /// The leftover that it came from, to be removed once it is safe here.
        Files replaces;
    };
    struct Leftover {
        Files files;
        AutosaveCopy::Note note;
    };
    struct Leftovers {
        std::vector<Leftover> tabs;
        /// Held, so that a second launch does not offer them too.
        std::vector<std::shared_ptr<QLockFile>> locks;
    };

    void watch(Document* document);
    void schedule();
    void save(Document* document);
    void saved(Document* document, const Result<>& outcome);
    void remove(const Files& files);
    void recover(const Leftover& leftover);
    void reopen(const Leftover& leftover, AutosaveCopy::Contents copy);
    static Result<Leftovers> scan(const QString& ownFolder);

    Workspace& m_workspace;
    QString m_folder;
    /// The jobs' thread alone uses it, until that has ended.
    std::shared_ptr<QLockFile> m_lock;
    QHash<Document*, Copy> m_copies;
    int m_lastNumber = 0;
    Leftovers m_leftovers;
    QStringList m_failures;
    QTimer m_timer;
    bool m_toldOfFailure = false;
    bool m_finished = false;
    std::unique_ptr<JobRunner> m_jobs = std::make_unique<JobRunner>();
};

} // namespace lifechain
