#pragma once

#include "core/pattern/Cells.h"

#include <QString>

namespace lifechain::test {

/// Cells from rows of `.` and `o` with `/` between them, such as the glider ".o./..o/ooo".
Cells picture(std::string_view rows, const Point& topLeft = {});

/// "x,y x,y:state …", row by row: something that QCOMPARE can show.
QString listed(const Cells& cells);

} // namespace lifechain::test
