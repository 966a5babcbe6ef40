#pragma once

#include <QJsonObject>

#include <optional>

namespace lifechain {

/// Where the window and the command line both keep their files: `lifechain` in the XDG folders. Each call
/// makes the folder if it can, and closes it and its entries to other users.
QString dataFolder();
QString settingsFolder();
QString cacheFolder();
/// Closes those of the three that exist, and makes none.
void closeFoldersToOthers();

/// Makes the folder, and tries a file of that size in it. Gives the system's reason if either fails.
std::optional<std::string> whyNoRoom(const QString& folder, qint64 bytes = 0);
/// For the message about a write in that folder which has just failed.
std::string whyUnwritable(const QString& folder);

/// A small JSON file with a "version", so that an older Lifechain leaves a newer one's data alone.
struct Record {
    enum class Status { Read, Absent, Damaged, TooNew };

    Status status = Status::Absent;
    QJsonObject fields;
};

Record readRecord(const QString& file, int newestVersion);
/// Replaces the file atomically and durably. Its folder exists.
[[nodiscard]] bool writeRecord(const QString& file, int version, QJsonObject fields);

} // namespace lifechain
