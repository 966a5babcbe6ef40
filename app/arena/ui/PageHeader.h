#pragma once

#include "app/arena/ui/ArenaPage.h"

namespace lifechain {

/// The top of a page: a picture, a name with its owner, a line of facts, Copy link, and the page's actions.
class PageHeader : public QWidget
{
    Q_OBJECT

public:
    PageHeader(ArenaModel& arena, std::initializer_list<QWidget*> actions);

    /// The row gives the picture, the title and the facts.
    void present(const RowList::Row& row, const std::optional<Profile>& owner = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    RowList::Row m_row;
    ProfileId m_ownerId = 0;
    QLabel* m_title;
    QLabel* m_facts;
    QPushButton* m_owner;
};

/// Makes a button that copies the current page's link to the clipboard.
QPushButton* copyLinkButton(ArenaModel& arena);

} // namespace lifechain
