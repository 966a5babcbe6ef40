#include "app/share/model/PageExport.h"

#include "app/share/model/PageOfResults.h"
#include "app/share/model/PageOfWorld.h"
#include "app/workspace/FileStem.h"
#include "app/world/model/WorldDocument.h"

#include <QFileInfo>

namespace lifechain {

PageExport::PageExport(Workspace& workspace, ArenaModel& arena, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_arena(arena)
{
}

std::optional<PageExport::Subject> PageExport::current() const
{
    if (auto* document = qobject_cast<WorldDocument*>(m_workspace.current())) {
        const WorldMirror& mirror = document->mirror();
        const QString& name = mirror.state().name;
        return Subject{fileStemFor(name.isEmpty() ? document->title() : name),
                       [world = mirror.world(), state = mirror.state(), network = mirror.network(),
                        opening = document->history().viewed()](const Monitor& monitor) {
                           return pageOfWorld(world, state, network, History(world, network), opening,
                                              monitor);
                       }};
    }
    if (!m_workspace.currentGrid() && m_arena.canExport()) {
        const PageDataPtr shown = m_arena.pageData();
        const auto match = shown->battle ? std::optional(shown->battle->match.number) : std::nullopt;
        return Subject{match ? "battle" : "leaderboard",
                       [connection = m_arena.network().link()->connection(), read = shown->challenges.front(),
                        match](const Monitor& monitor) {
                           return pageOfResults(connection, read->contract, read->state, match, monitor);
                       }};
    }
    m_workspace.tell(Notice::info(tr("Open a world, a challenge or a battle to export it as a web page.")));
    return std::nullopt;
}

void PageExport::write(const Subject& subject, const QString& path)
{
    const QString name = printable(QFileInfo(path).fileName());
    const ActivityPtr activity = m_workspace.activities().begin(tr("Exporting %1").arg(name));
    const auto work = [activity, subject, path](const std::stop_token&) -> Result<> {
        LIFECHAIN_TRY(page, subject.compose(activity->monitor()));
        return page.write(path);
    };
    const auto tell = [this, name](const Result<>& written) {
        m_workspace.tell(written ? Notice::info(tr("Saved as “%1”.").arg(name))
                                 : Notice::of(written.error()));
    };
    m_jobs.run(this, work, tell, activity->stopSource());
}

} // namespace lifechain
