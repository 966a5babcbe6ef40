#include "app/workspace/SettingsFile.h"

#include "app/text/errors/ErrorText.h"
#include "core/platform/Folders.h"
#include "core/platform/System.h"

#include <QDir>

namespace lifechain {
namespace {

constexpr int settingsVersion = 1;

bool isDamaged(const QSettings& settings)
{
    // QSettings parses lazily, so read all keys before checking its status.
    const bool holdsNothing = settings.allKeys().isEmpty();
    QFile file(settings.fileName());
    const QByteArray text = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    return settings.status() == QSettings::FormatError || text.contains('\0') ||
           (holdsNothing && !text.trimmed().isEmpty());
}

/// Returns the copy's path, or nullopt if the file is there and could not be copied.
std::optional<QString> keepDamagedCopy(const QString& path)
{
    QString copy = path + ".damaged";
    for (int number = 2; QFile::exists(copy); ++number)
        copy = path + ".damaged-" + QString::number(number);
    return QFile::copy(path, copy) || !QFile::exists(path) ? std::optional(copy) : std::nullopt;
}

} // namespace

SettingsFile::SettingsFile()
    : m_path(settingsFolder() + "/settings.ini")
{
    const QSettings file(m_path, QSettings::IniFormat);
    m_needsCopy = isDamaged(file);
    take(file);
    m_saver.setSingleShot(true);
    connect(&m_saver, &QTimer::timeout, this, &SettingsFile::save);
    if (m_needsCopy)
        m_saver.start();
}

SettingsFile::~SettingsFile()
{
    if (!unwritten().isEmpty())
        write();
}

QVariant SettingsFile::value(const QString& key, const QVariant& otherwise) const
{
    const std::scoped_lock lock(m_mutex);
    const auto changed = m_unwritten.find(key);
    if (changed == m_unwritten.end())
        return m_stored.value(key, otherwise);
    return changed->isValid() ? *changed : otherwise;
}

QVariant SettingsFile::latest(const QString& key)
{
    const std::scoped_lock lock(m_fileMutex);
    take(QSettings(m_path, QSettings::IniFormat));
    return value(key);
}

bool SettingsFile::secure(const QString& key)
{
    if (unwritten().contains(key))
        report(write());
    return !unwritten().contains(key);
}

void SettingsFile::store(const QString& key, const QVariant& value)
{
    const std::scoped_lock lock(m_mutex);
    m_unwritten.insert(key, value);
    m_saver.start();
}

QVariantMap SettingsFile::unwritten() const
{
    const std::scoped_lock lock(m_mutex);
    return m_unwritten;
}

void SettingsFile::take(const QSettings& file, const QVariantMap& written)
{
    QVariantMap stored;
    for (const QString& key : file.allKeys())
        stored.insert(key, file.value(key));
    const std::scoped_lock lock(m_mutex);
    m_stored = stored;
    // A key that was changed again during the write is still to be written.
    for (const auto& [key, changed] : written.asKeyValueRange()) {
        if (m_unwritten.value(key) == changed)
            m_unwritten.remove(key);
    }
}

SettingsFile::Outcome SettingsFile::write()
{
    constexpr qint64 spareBytes = 64 << 10;
    const std::scoped_lock lock(m_fileMutex);
    const QVariantMap changes = unwritten();
    if (changes.isEmpty() && !m_needsCopy)
        return {};
    const QFileInfo file(m_path);
    qint64 bytes = file.size() + spareBytes;
    for (const QVariant& changed : changes)
        bytes += 4 * changed.toString().size();
    // QSettings replaces its file with an empty one if the disk fills as it writes.
    if (auto reason = whyNoRoom(file.path(), bytes))
        return {.failure = QString::fromStdString(*reason)};
    const auto copy = m_needsCopy ? keepDamagedCopy(m_path) : QString();
    if (!copy)
        return {.failure = tr("it is damaged, and no copy of it could be kept")};
    m_needsCopy = false;

    QSettings writer(m_path, QSettings::IniFormat);
    writer.setValue("version", std::max(settingsVersion, writer.value("version").toInt()));
    for (const auto& [key, changed] : changes.asKeyValueRange())
        changed.isValid() ? writer.setValue(key, changed) : writer.remove(key);
    writer.sync();
    if (writer.status() == QSettings::AccessError)
        return {*copy, tr("it is read-only")};
    if (const std::error_code unsynced = syncFolderOf(file.filesystemFilePath()))
        return {*copy, QString::fromStdString(unsynced.message())};
    take(writer, changes);
    return {*copy};
}

void SettingsFile::report(const Outcome& outcome)
{
    if (!outcome.damagedCopy.isEmpty())
        emit troubled(
            tr("The settings were damaged. Those that could be read are in use, and the file is kept "
               "as “%1”.")
                .arg(printable(outcome.damagedCopy)));
    if (outcome.failure && !m_toldOfFailure)
        emit troubled(tr("Settings hold for now, but cannot be saved in “%1”: %2.")
                          .arg(printable(m_path), *outcome.failure));
    m_toldOfFailure = outcome.failure.has_value();
}

void SettingsFile::save()
{
    m_jobs.run(
        this, [this](const std::stop_token&) { return Result<Outcome>(write()); },
        [this](const Result<Outcome>& outcome) {
            report(outcome ? *outcome : Outcome{.failure = errorText(outcome.error())});
        });
}

} // namespace lifechain
