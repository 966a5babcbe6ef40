#pragma once

#include <QListView>

namespace lifechain {

/// A list whose rows act like links: none stays selected, and Enter or Space counts as a click.
class ClickList : public QListView
{
protected:
    ClickList(const char* name, const QString& accessibleName);

    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace lifechain
