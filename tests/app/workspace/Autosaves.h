#pragma once

#include <QDirIterator>

namespace lifechain::test {

inline QString autosaveFolder()
{
    return qEnvironmentVariable("XDG_DATA_HOME") + "/lifechain/autosave";
}

/// The paths of the files in it that match, of every launch.
inline QStringList autosaves(const QString& pattern = "*.mc")
{
    QStringList paths;
    for (QDirIterator files(autosaveFolder(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    paths.sort();
    return paths;
}

} // namespace lifechain::test
