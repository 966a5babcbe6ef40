#pragma once

#include <QAction>
#include <QMenu>

#include <functional>

namespace lifechain {

struct ActionSpec {
    /// The object name. An icon of the same name is used if there is one.
    const char* name;
    QString text;
    QList<QKeySequence> keys;
    /// The tool tip, if it is to say more than the text.
    QString help;
};

/// Adds an action to a menu. Its keys work anywhere in the window.
QAction* addAction(QMenu* menu, const ActionSpec& spec, std::function<void()> triggered);

/// Makes the actions' keys work only while `widget` has the focus, so that plain keys such as Space
/// and Enter still press buttons and end lines elsewhere.
void confineKeys(QWidget* widget, std::initializer_list<QAction*> actions);

} // namespace lifechain
