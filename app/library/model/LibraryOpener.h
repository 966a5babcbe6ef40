#pragma once

#include "app/library/model/LibraryItem.h"
#include "app/workspace/Workspace.h"
#include "core/platform/JobRunner.h"

namespace lifechain {

/// Opens the library's patterns in the workspace. Files are read off the GUI thread, and a new request
/// cancels the previous one. A failure is shown in the current document.
class LibraryOpener : public QObject
{
    Q_OBJECT

public:
    explicit LibraryOpener(Workspace& workspace);

    /// Replaces the tab of the last browsed pattern, unless that was edited.
    void browse(const LibraryItem& item);
    void openInOwnTab(const LibraryItem& item);
    /// Starts a floating paste of the pattern in the current document.
    void stamp(const LibraryItem& item);
    /// `receive` is called only if the pattern can be read, and at once if it is the catalogue's.
    void fetch(const LibraryItem& item, std::function<void(const Pattern&)> receive);

private:
    Workspace& m_workspace;
    std::stop_source m_reading;
    JobRunner m_jobs;
};

} // namespace lifechain
