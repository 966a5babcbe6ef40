#include "app/widgets/ClickList.h"

#include <QKeyEvent>

namespace lifechain {

ClickList::ClickList(const char* name, const QString& accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setProperty("role", "objects");
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A click does not take the focus.
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void ClickList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && currentIndex().isValid())
        emit clicked(currentIndex());
    else
        QListView::keyPressEvent(event);
}

} // namespace lifechain
