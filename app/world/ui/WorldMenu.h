#pragma once

#include "app/world/model/WorldsModel.h"

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace lifechain {

/// The things to do with the world in front.
class WorldMenu
{
    Q_DECLARE_TR_FUNCTIONS(WorldMenu)

public:
    /// Adds an action for each, enabled only when it applies.
    static void fill(QMenu* menu, QWidget* panel, WorldsModel& worlds);
};

} // namespace lifechain
