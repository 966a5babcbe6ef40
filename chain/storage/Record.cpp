#include "chain/storage/Record.h"

#include "core/platform/System.h"

#include <QJsonDocument>
#include <QSaveFile>

namespace lifechain {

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
