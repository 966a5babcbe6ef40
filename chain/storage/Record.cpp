#include "chain/storage/Record.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <filesystem>

namespace lifechain {

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lifechain";
}

std::optional<std::string> whyNoRoom(const QString& folder, qint64 bytes)
{
    // QDir::mkpath does not say why it fails.
    std::error_code failure;
    std::filesystem::create_directories(QFileInfo(folder).filesystemFilePath(), failure);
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
           out.commit();
}

} // namespace lifechain
