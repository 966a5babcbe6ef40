#pragma once

#include <QSettings>
#include <QTimer>

namespace lifechain {

/// Keys and values in an INI file under the XDG configuration folder, which several launches may share.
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
    /// Tries to write now. Returns false if the key's value is still unsaved.
    bool secure(const QString& key);

signals:
    /// The file was damaged, or cannot be written. Emitted from the event loop, once for each problem.
    void troubled(const QString& text);

private:
    bool isDamaged() const;
    void keepDamagedCopy();
    /// Returns the reason for a failure, or nullopt on success.
    std::optional<QString> write();
    void save();

    QSettings m_file;
    QVariantMap m_unwritten;
    QTimer m_saver;
    bool m_needsCopy = false;
    bool m_toldOfFailure = false;
};

} // namespace lifechain
