#include "app/window/MenuActions.h"

#include "app/look/Icons.h"

#include <QFile>

namespace lifechain {

QAction* addAction(QMenu* menu, const ActionSpec& spec, std::function<void()> triggered)
{
    QAction* action = menu->addAction(spec.text);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.keys);
    action->setIconVisibleInMenu(false);
    if (QFile::exists(QStringLiteral(":/icons/%1.svg").arg(spec.name)))
        action->setIcon(lineIcon(spec.name));
    const QString key =
        spec.keys.empty() ? QString() : " (" + spec.keys.front().toString(QKeySequence::NativeText) + ')';
    action->setToolTip((spec.help.isEmpty() ? action->iconText() : spec.help) + key);
    QObject::connect(action, &QAction::triggered, action, std::move(triggered));
    return action;
}

} // namespace lifechain
