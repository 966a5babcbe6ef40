#pragma once

#include "core/platform/JobRunner.h"

#include <QSettings>
#include <QTimer>

namespace lifechain {

/// Keys and values in an INI file under the XDG configuration folder, which several launches may share.
/// Changes are written on a thread of its own, so `value` and `store` never wait for the disk.
/// A change that cannot be written stays in force, and is tried again with the next and at the end.
class SettingsFile : public QObject
{
    Q_OBJECT

public:
    SettingsFile();
    ~SettingsFile() override;

    QVariant value(const QString& key, const QVariant& otherwise = {}) const;
    /// Like `value`, but first reloads what other running instances have written.
    QVariant latest(const QString& key);
    /// An invalid `QVariant` removes the key.
    void store(const QString& key, const QVariant& value);
    /// For quitting: blocks while it tries to write. Returns false if the key's value is still unsaved.
    bool secure(const QString& key);

signals:
    /// The file was damaged, or cannot be written. Emitted from the event loop, once for each problem.
    void troubled(const QString& text);

private:
    struct Outcome {
        /// Where a damaged file has just been copied to, if it has.
        QString damagedCopy;
        std::optional<QString> failure;
    };

    QVariantMap unwritten() const;
    /// Takes the file's values, now that it holds `written`.
    void take(const QSettings& file, const QVariantMap& written = {});
    /// Blocks; any thread may call it.
    Outcome write();
    void report(const Outcome& outcome);
    void save();

    QString m_path;
    /// Held while the file is read or written. It also guards `m_needsCopy`.
    std::mutex m_fileMutex;
    bool m_needsCopy = false;
    /// Guards the two maps. A `QSettings` would make its readers wait for a write.
    mutable std::mutex m_mutex;
    QVariantMap m_stored;
    QVariantMap m_unwritten;
    QTimer m_saver;
    bool m_toldOfFailure = false;
    JobRunner m_jobs;
};

} // namespace lifechain
