#pragma once

#include "core/session/Session.h"

namespace lifechain::editing {

/// Moving and turning make the selection float: see `FloatingSelection`. It stops at the edge of a bounded
/// grid.
Result<> move(Session& session, const Point& by, bool leavesCopy = false, const Monitor& monitor = {});
/// Without a selection, the whole pattern turns. The rule's tiling decides by how much.
Result<> turn(Session& session, Turn how, const Monitor& monitor = {});

/// The cells that would lie on the session's grid, or on its slices.
Cells keptOf(Session& session, const Cells& cells);

} // namespace lifechain::editing
