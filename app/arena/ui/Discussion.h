#pragma once

#include "app/arena/ui/ArenaPage.h"

class QPushButton;

namespace lifechain {

class Comments;
class LensPane;

/// The followers of a challenge or a world, and under them its comments beside its posts on Lens.
class Discussion : public QWidget
{
    Q_OBJECT

public:
    explicit Discussion(ArenaModel& arena);

    /// `name` is what the page calls its subject.
    void refresh(const QString& name);

private:
    bool isFollowed() const;
    void follow();

    ArenaModel& m_arena;
    QString m_name;
    QLabel* m_followers;
    QPushButton* m_follow;
    Comments* m_comments;
    LensPane* m_lens;
};

} // namespace lifechain
