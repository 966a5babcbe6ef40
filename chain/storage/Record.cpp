#include "chain/storage/Record.h"

#include "core/platform/System.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <filesystem>

namespace lifechain {
namespace {

void closeToOthers(const std::filesystem::path& path)
{
    using enum std::filesystem::perms;
    std::error_code ignored;
    if ((std::filesystem::status(path, ignored).permissions() & (group_all | others_all)) != none)
        std::filesystem::permissions(path, group_all | others_all, std::filesystem::perm_options::remove,
                                     ignored);
}

QString folderIn(QStandardPaths::StandardLocation location)
{
    return QStandardPaths::writableLocation(location) + "/lifechain";
}

/// A folder that cannot be made is reported by the first write into it, which knows what was at stake.
QString privateFolder(QStandardPaths::StandardLocation location)
{
    QString folder = folderIn(location);
    std::error_code ignored;
    if (std::filesystem::create_directories(folder.toStdString(), ignored))
        ignored = syncFolderOf(folder.toStdString());
    closeToOthers(folder.toStdString());
    for (const QFileInfo& entry : QDir(folder).entryInfoList(
             QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Unsorted))
        closeToOthers(entry.filesystemFilePath());
    return folder;
}

} // namespace

QString dataFolder()
{
    return privateFolder(QStandardPaths::GenericDataLocation);
}

QString settingsFolder()
{
    return privateFolder(QStandardPaths::GenericConfigLocation);
}

QString cacheFolder()
{
    return privateFolder(QStandardPaths::GenericCacheLocation);
}

void closeFoldersToOthers()
{
    for (const auto location : {QStandardPaths::GenericDataLocation, QStandardPaths::GenericConfigLocation,
                                QStandardPaths::GenericCacheLocation}) {
        if (QFileInfo(folderIn(location)).isDir())
            privateFolder(location);
    }
}

std::optional<std::string> whyNoRoom(const QString& folder, qint64 bytes)
{
    // QDir::mkpath does not say why it fails.
    std::error_code failure;
    if (std::filesystem::create_directories(folder.toStdString(), failure))
        failure = syncFolderOf(folder.toStdString());
    if (failure)
        return failure.message();
    QTemporaryFile trial(folder + "/room-XXXXXX");
    if (trial.open() && trial.write(QByteArray(bytes, ' ')) == bytes && trial.flush())
        return std::nullopt;
    return trial.errorString().toStdString();
}

std::string whyUnwritable(const QString& folder)
{
    constexpr qint64 plenty = 1 << 16;
    // With room for a new file, it is an old one that stands in the way.
    return whyNoRoom(folder, plenty).value_or(make_error_code(std::errc::device_or_resource_busy).message());
}

Record readRecord(const QString& file, int newestVersion)
{
    constexpr qint64 largestRecord = 1 << 20;
    QFile in(file);
    if (!in.open(QIODevice::ReadOnly))
        return {in.exists() ? Record::Status::Damaged : Record::Status::Absent};
    const QJsonObject fields = QJsonDocument::fromJson(in.read(largestRecord)).object();
    const int version = fields["version"].toInt();
    if (version < 1)
        return {Record::Status::Damaged};
    if (version > newestVersion)
        return {Record::Status::TooNew};
    return {Record::Status::Read, fields};
}

bool writeRecord(const QString& file, int version, QJsonObject fields)
{
    fields["version"] = version;
    QSaveFile out(file);
    // `commit` overlooks a failure to write the last buffer, and would leave an empty file on a full disk.
    return out.open(QIODevice::WriteOnly) && out.write(QJsonDocument(fields).toJson()) >= 0 && out.flush() &&
           out.commit() && !syncFolderOf(file.toStdString());
}

} // namespace lifechain
