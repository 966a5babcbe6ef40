#include "app/workspace/SettingsFile.h"

#include "app/text/errors/ErrorText.h"
#include "core/platform/Folders.h"
#include "core/platform/System.h"

#include <QDir>

namespace lifechain {
namespace {

constexpr int settingsVersion = 1;

} // namespace

SettingsFile::SettingsFile()
    : m_file(settingsFolder() + "/settings.ini", QSettings::IniFormat)
    , m_needsCopy(isDamaged())
{
    m_saver.setSingleShot(true);
    connect(&m_saver, &QTimer::timeout, this, &SettingsFile::save);
    if (m_needsCopy)
        QTimer::singleShot(0, this, &SettingsFile::save);
}

SettingsFile::~SettingsFile()
{
    if (!m_unwritten.isEmpty())
        write();
}

QVariant SettingsFile::value(const QString& key, const QVariant& otherwise) const
{
    const auto changed = m_unwritten.find(key);
    if (changed == m_unwritten.end())
        return m_file.value(key, otherwise);
    return changed->isValid() ? *changed : otherwise;
}

QVariant SettingsFile::latest(const QString& key)
{
    m_file.sync();
    return value(key);
}

bool SettingsFile::secure(const QString& key)
{
    if (m_unwritten.contains(key))
        save();
    return !m_unwritten.contains(key);
}

void SettingsFile::store(const QString& key, const QVariant& value)
{
    m_unwritten.insert(key, value);
    m_saver.start();
}

bool SettingsFile::isDamaged() const
{
    // QSettings parses lazily, so read all keys before checking its status.
    const bool holdsNothing = m_file.allKeys().isEmpty();
    QFile file(m_file.fileName());
    const QByteArray text = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    return m_file.status() == QSettings::FormatError || text.contains('\0') ||
           (holdsNothing && !text.trimmed().isEmpty());
}

void SettingsFile::keepDamagedCopy()
{
    QString copy = m_file.fileName() + ".damaged";
    for (int number = 2; QFile::exists(copy); ++number)
        copy = m_file.fileName() + ".damaged-" + QString::number(number);
    m_needsCopy = !QFile::copy(m_file.fileName(), copy) && QFile::exists(m_file.fileName());
    if (!m_needsCopy)
        emit troubled(
            tr("The settings were damaged. Those that could be read are in use, and the file is kept "
               "as “%1”.")
                .arg(printable(copy)));
}

std::optional<QString> SettingsFile::write()
{
    constexpr qint64 spareBytes = 64 << 10;
    const QFileInfo file(m_file.fileName());
    qint64 bytes = file.size() + spareBytes;
    for (const QVariant& changed : std::as_const(m_unwritten))
        bytes += 4 * changed.toString().size();
    // QSettings replaces its file with an empty one if the disk fills as it writes.
    if (auto reason = whyNoRoom(file.path(), bytes))
        return QString::fromStdString(*reason);
    if (m_needsCopy)
        keepDamagedCopy();
    if (m_needsCopy)
        return tr("it is damaged, and no copy of it could be kept");

    // Use a new QSettings, because each one reports only its first error.
    QSettings writer(file.filePath(), QSettings::IniFormat);
    writer.setValue("version", std::max(settingsVersion, writer.value("version").toInt()));
    for (const auto& [key, changed] : m_unwritten.asKeyValueRange())
        changed.isValid() ? writer.setValue(key, changed) : writer.remove(key);
    writer.sync();
    if (writer.status() == QSettings::AccessError)
        return tr("it is read-only");
    if (const std::error_code unsynced = syncFolderOf(file.filesystemFilePath()))
        return QString::fromStdString(unsynced.message());
    m_unwritten.clear();
    return std::nullopt;
}

void SettingsFile::save()
{
    const auto failure = write();
    if (failure && !m_toldOfFailure)
        emit troubled(tr("Settings hold for now, but cannot be saved in “%1”: %2.")
                          .arg(printable(m_file.fileName()), *failure));
    m_toldOfFailure = failure.has_value();
}

} // namespace lifechain
