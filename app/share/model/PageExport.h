#pragma once

#include "app/arena/model/ArenaModel.h"
#include "app/share/model/SharedPage.h"

namespace lifechain {

/// Writes the page of the world, challenge or battle in front, off the GUI thread.
class PageExport : public QObject
{
    Q_OBJECT

public:
    struct Subject {
        /// For the file, without its extension.
        QString name;
        std::function<Result<SharedPage>(const Monitor&)> compose;
    };

    PageExport(Workspace& workspace, ArenaModel& arena, QObject* parent);

    /// What is in front, as it is now. If that has no page, it tells the user so.
    std::optional<Subject> current() const;
    void write(const Subject& subject, const QString& path);

private:
    Workspace& m_workspace;
    ArenaModel& m_arena;
    JobRunner m_jobs;
};

} // namespace lifechain
