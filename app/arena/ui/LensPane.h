#pragma once

#include "app/arena/ui/ArenaPage.h"

class QPushButton;

namespace lifechain {

/// The posts on Lens about the current page's subject, with their replies. It is empty until the user asks.
class LensPane : public QWidget
{
    Q_OBJECT

public:
    explicit LensPane(ArenaModel& arena);

    void refresh();

private:
    ArenaModel& m_arena;
    QLabel* m_hint;
    RowList* m_list;
    QLabel* m_task;
    QPushButton* m_stop;
    QPushButton* m_read;
    QPushButton* m_more;
    QPushButton* m_post;
};

} // namespace lifechain
