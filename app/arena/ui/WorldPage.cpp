#include "app/arena/ui/ArenaPages.h"
#include "app/arena/ui/Discussion.h"
#include "app/arena/ui/PageHeader.h"
#include "app/widgets/Controls.h"

namespace lifechain {
namespace {

class WorldPage : public ArenaPage
{
    Q_DECLARE_TR_FUNCTIONS(WorldPage)

public:
    explicit WorldPage(ArenaModel& model)
        : ArenaPage(model)
    {
        arrange(m_header, {{m_discussion, 1}});
    }

    void refresh() override
    {
        const RowList::Row heading = rowOf(arena().route().subject);
        m_header->present(heading);
        m_discussion->refresh(heading.title);
    }

private:
    QPushButton* m_open{controls::primaryButton("openDiscussedWorld", tr("Open the world"), [this] {
        emit arena().worldWanted(arena().route().subject);
    })};
    PageHeader* m_header = new PageHeader(arena(), {m_open});
    Discussion* m_discussion = new Discussion(arena());
};

} // namespace

ArenaPage* makeWorldPage(ArenaModel& arena)
{
    return new WorldPage(arena);
}

} // namespace lifechain
