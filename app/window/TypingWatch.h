#pragma once

#include "app/workspace/Workspace.h"

namespace lifechain {

/// Tells the workspace whether the user is in the middle of typing into a field: from a character until
/// a click, or a key such as Enter that does something else.
class TypingWatch : public QObject
{
public:
    TypingWatch(Workspace& workspace, QWidget* window);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    Workspace& m_workspace;
};

} // namespace lifechain
