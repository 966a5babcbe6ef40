#pragma once

#include <QJsonObject>

namespace lifechain {

/// A small JSON file with a "version", so that an older Lifechain leaves a newer one's data alone.
struct Record {
    enum class Status { Read, Absent, Damaged, TooNew };

    Status status = Status::Absent;
    QJsonObject fields;
};

Record readRecord(const QString& file, int newestVersion);
/// Replaces the file atomically and durably. Its folder must exist.
[[nodiscard]] bool writeRecord(const QString& file, int version, QJsonObject fields);

} // namespace lifechain
