#pragma once

#include "app/library/model/LibraryItem.h"
#include "app/workspace/Workspace.h"
#include "core/platform/JobRunner.h"

namespace lifechain {

/// Brings the library's patterns to the workspace. A file is read off the GUI thread, and is given up if
/// another is asked for meanwhile. A failure is told in the document in front.
class LibraryOpener : public QObject
{
    Q_OBJECT

public:
    explicit LibraryOpener(Workspace& workspace);

    /// In place of the last that was browsed, unless that has been edited.
    void browse(const LibraryItem& item);
    void openInOwnTab(const LibraryItem& item);
    /// Holds it under the pointer in the document in front.
    void stamp(const LibraryItem& item);
    /// `receive` is called only if the pattern can be read, and at once if it is the catalogue's.
    void fetch(const LibraryItem& item, std::function<void(const Pattern&)> receive);

private:
    Workspace& m_workspace;
    std::stop_source m_reading;
    JobRunner m_jobs;
};

} // namespace lifechain
