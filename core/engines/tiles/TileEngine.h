#pragma once

#include "core/engines/Engine.h"

namespace lifechain {

/// The engine for the unbounded plane. It keeps only the tiles that hold cells, and visits only
/// those where something is happening.
///
/// A tile owns 28×28 cells. With four more columns and rows from three neighbours they fill a window
/// of 32×32, which a visit steps once or twice. The centre of the
/// window is then right, and it lies two cells right of and below where the tile's cells were. So a
/// tile has two phases: passes from phase 0 borrow from the east and south and write phase 1, and
/// passes from phase 1 borrow from the west and north, which brings the cells back.
///
///      0 2                        28 30 32
///      |---------- phase 0 --------|-east-|      the window, read
///        |---------- phase 1 --------|           its centre, written
///
/// A pass never writes the phase it reads, so its visits may come in any order, and one that is cut
/// short leaves the present generation whole.
///
/// Sleep: if no cell of a window has changed since the tile last made this pass, the phase it would
/// write already holds the answer, so it is not visited. A visit that does change that phase queues
/// the tiles whose windows include the change. Whatever repeats every two passes therefore costs
/// nothing, and once both queues are empty so does the whole universe.
///
/// The stored answers hold only while visits keep the same number of generations, the pace. To
/// change it, every tile must wake.
Result<std::unique_ptr<Engine>> makeTileEngine(const Pattern& pattern, const EngineOptions& options,
                                               const std::stop_token& stop);

} // namespace lifechain
