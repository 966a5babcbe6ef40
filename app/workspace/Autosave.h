#pragma once

#include "app/workspace/AutosaveCopy.h"
#include "app/workspace/Workspace.h"
#include "core/platform/JobRunner.h"

#include <QHash>
#include <QLockFile>
#include <QTimer>

namespace lifechain {

/// Keeps a copy of every tab that has unsaved work, in a folder that this process locks. A clean exit removes
/// the folder, so an unlocked folder was left by a crash.
class Autosave : public QObject
{
    Q_OBJECT

public:
    explicit Autosave(Workspace& workspace);
    ~Autosave() override;

    /// Also runs automatically soon after each change.
    void saveNow();
    /// Call when the window closes with all unsaved work dealt with. The destructor then deletes the copies.
    void finish() { m_finished = true; }

    /// Looks for what earlier launches left, and emits `foundLeftovers` if there is any.
    void findLeftovers();
    /// Recovered copies open as unsaved tabs. Until one of these is called, every launch offers them.
    void recoverLeftovers();
    void discardLeftovers();

signals:
    /// The titles of the tabs, as plain text.
    void foundLeftovers(const QStringList& titles);

private:
    /// Only the job thread uses the copy, until that thread has ended.
    using Files = std::shared_ptr<AutosaveCopy>;
    struct Copy {
        Files files;
        bool outdated = true;
        /// The last frame's timeline. Every edit and step makes a new one, so a new pointer means a change.
        std::shared_ptr<const Timeline> timeline;
        bool exists = false;
        bool underWay = false;
        /// The leftover that this tab was recovered from. It is deleted once the new copy is written.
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
    /// Only the job thread uses the lock, until that thread has ended.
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
