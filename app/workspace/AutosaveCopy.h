#pragma once

#include "app/workspace/RecoveryData.h"
#include "core/base/Monitor.h"

#include <QString>

#include <set>

namespace lifechain {

/// The files that hold one tab: `N.json` with its title, `N.mc` with its pattern, after a run `N.start`, and
/// `N.K.dropped` for each pattern whose edits were dropped. Calls block, and one thread at a time may make
/// them.
class AutosaveCopy
{
public:
    struct Note {
        QString title;
        /// The file that the tab came from, if any.
        QString path;
        /// That file's `fileVersion` as the tab knew it, or empty.
        QString fileVersion;
        /// Whether the start may lack edits that the pattern has.
        bool isEditedSinceStart = true;
    };
    struct Contents {
        std::optional<Pattern> latest;
        std::optional<Pattern> start;
        /// Oldest first.
        std::vector<Pattern> droppedEdits;
        /// Whether a pattern with dropped edits, or everything after those patterns, was unreadable.
        bool lacksEdits = false;
        /// The path under which an unreadable part was kept for manual repair.
        QString damaged;
    };

    /// `stem` is the path up to and including `N`.
    explicit AutosaveCopy(QString stem);
    /// The copies in one launch's folder that have at least one pattern file, in tab order.
    static std::vector<AutosaveCopy> findIn(const QString& folder);

    Result<> write(const Note& note, const RecoveryData& data, const Monitor& monitor);
    /// Returns an empty note if the file is missing or damaged.
    Note readNote() const;
    /// A damaged part is renamed, and is then no longer part of the copy. After a failure it can be tried
    /// again.
    Result<Contents> read(const Monitor& monitor) const;
    /// Deletes the copy's files, except those renamed as damaged.
    void remove();

private:
    QStringList filesOf(const QString& part) const;
    /// The K of each `N.K.dropped`.
    std::set<int> droppedNumbers() const;
    void removePart(const QString& part) const;
    Result<std::optional<Pattern>> readPart(const QString& part, QString& damaged,
                                            const Monitor& monitor) const;

    QString m_stem;
    /// What `N.start` holds. It stays the same for a whole run, so it is written once.
    std::optional<Pattern> m_writtenStart;
};

} // namespace lifechain
