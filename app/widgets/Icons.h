#pragma once

#include "app/widgets/Look.h"

#include <QIcon>

namespace lifechain {

/// A line drawing from `resources/icons`, sharp at any scale, in one of the present colours.
QIcon lineIcon(const QString& name, QColor Colours::* colour = &Colours::text);

} // namespace lifechain
