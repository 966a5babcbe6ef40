#pragma once

#include "app/workspace/View.h"
#include "core/base/Monitor.h"
#include "core/pattern/Pattern.h"

#include <QCoreApplication>
#include <QLockFile>

namespace lifechain {

/// What was open when the window closed. `docs/reference/stored-data.md` has the format.
struct LaunchRecord {
    /// One of `path`, `snapshot` and `world` is set, or none for the arena.
    struct Tab {
        QString title;
        QString path;
        QString archiveEntry;
        /// The name of the file that holds a pattern which has no file of its own.
        QString snapshot;
        /// The address.
        QString world;
        std::optional<View> view;
        QStringList bookmarks;
        bool isInFront = false;
        /// A tab that holds no pattern and no world is the arena, unless this is set.
        bool isGallery = false;
        /// To be written as a new snapshot.
        std::optional<Pattern> pattern;
    };
    enum class Node { None, Devnet, Local, Remote };

    std::vector<Tab> tabs;
    Node node = Node::None;
    /// The name of the network, for a message.
    QString network;
};

/// Keeps the record from one launch to the next. Of launches that run at once, only the first has it.
class LaunchStore
{
    Q_DECLARE_TR_FUNCTIONS(LaunchStore)

public:
    LaunchStore();
    /// Writes what `keep` was given. The window has closed by then, so nobody waits.
    ~LaunchStore();
    Q_DISABLE_COPY_MOVE(LaunchStore)

    const LaunchRecord& last() const { return m_last; }
    /// Why there is no record although there is a file. Empty otherwise.
    const QString& trouble() const { return m_trouble; }
    /// Any thread may call it.
    static Result<Pattern> readSnapshotOf(const QString& name, const Monitor& monitor);

    void keep(LaunchRecord record) { m_next = std::move(record); }

private:
    void read();
    void write(LaunchRecord& record) const;

    QLockFile m_lock;
    LaunchRecord m_last;
    QString m_trouble;
    std::optional<LaunchRecord> m_next;
};

} // namespace lifechain
