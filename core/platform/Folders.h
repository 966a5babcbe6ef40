#pragma once

#include <QString>

#include <optional>

namespace lifechain {

/// Where the window and the command line both keep their files: `lifechain` in the XDG folders. Each call
/// makes the folder if it can, and closes it and its entries to other users.
QString dataFolder();
QString settingsFolder();
QString cacheFolder();
/// For tests, before any other thread starts: the three go in these folders instead, also for child
/// processes.
void setFolderRoots(const QString& data, const QString& settings, const QString& cache);
/// Closes those of the three that exist, and makes none.
void closeFoldersToOthers();

/// Makes the folder, and tries a file of that size in it. Gives the system's reason if either fails.
std::optional<std::string> whyNoRoom(const QString& folder, qint64 bytes = 0);
/// For the message about a write in that folder which has just failed.
std::string whyUnwritable(const QString& folder);

} // namespace lifechain
