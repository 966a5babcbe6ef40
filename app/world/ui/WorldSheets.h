#pragma once

#include "app/world/model/WorldsModel.h"

#include <QCoreApplication>

class QWidget;

namespace lifechain {

/// The dialogs that ask about a world. Each returns at once.
class WorldSheets
{
    Q_DECLARE_TR_FUNCTIONS(WorldSheets)

public:
    static void offerNewWorld(QWidget* parent, WorldsModel& worlds, const NewWorldOffer& offer);
    static void rename(QWidget* parent, WorldDocument& world);
    static void transfer(QWidget* parent, WorldDocument& world);
    static void withdraw(QWidget* parent, WorldDocument& world);
};

} // namespace lifechain
