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
    /// The same, after reading what other launches have written since.
    QVariant latest(const QString& key);
    /// Storing nothing removes the key.
    void store(const QString& key, const QVariant& value);
    /// Tries to write now. False if the key's value would still be lost at the end.
    bool secure(const QString& key);

signals:
    /// The file was damaged, or cannot be written. It is sent from the event loop, once for each trouble.
    void troubled(const QString& text);

private:
    bool isDamaged() const;
    void keepDamagedCopy();
    /// Gives the reason for a failure.
    std::optional<QString> write();
    void save();

    QSettings m_file;
    QVariantMap m_unwritten;
    QTimer m_saver;
    bool m_needsCopy = false;
    bool m_toldOfFailure = false;
};

} // namespace lifechain
