#pragma once

#include "app/arena/ui/ArenaPage.h"

class QLineEdit;

namespace lifechain {

/// What has been said about the present place, newest first, and a field to say more.
class Comments : public QWidget
{
    Q_OBJECT

public:
    /// So many of the newest are shown.
    static constexpr std::size_t mostShown = 300;

    explicit Comments(ArenaModel& arena);

    void refresh();

private:
    void post();

    ArenaModel& m_arena;
    RowList* m_list;
    QLineEdit* m_field;
    QPushButton* m_post;
    std::optional<CommentSubject> m_subject;
    /// The orders that have the field's text on its way.
    QPointer<ArenaTask> m_poster;
};

} // namespace lifechain
