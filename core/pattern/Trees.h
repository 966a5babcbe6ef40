#pragma once

#include "core/pattern/Cells.h"

#include <functional>

/// Work on whole quadtrees. A small tree with shared nodes can hold more cells than could ever be
/// visited, so each of these costs its distinct nodes, and leaves shared what was shared.
namespace lifechain {

/// The cells of `root` within `keep`, which is counted from the root's corner.
QuadPtr clippedTree(const QuadPtr& root, const Rect& keep);

/// The tree of `cells` within as many larger ones as it takes to hold `area` too, and the square that it
/// covers.
std::pair<Rect, QuadPtr> grownToHold(const Cells& cells, const Rect& area);

/// With `change` made to each block that has a state from `least` up. It may empty a block.
QuadPtr withBlocksChanged(const QuadPtr& root, int least, const std::function<void(Block&)>& change);

/// Whether two trees of one level hold the same states.
bool sameTrees(const QuadPtr& first, const QuadPtr& second);

/// The square of side 2^level from `corner`, as a tree. Where it cuts across the nodes of `cells`, there is a
/// new node for each distinct meeting of four old ones. `proceed` is told from time to time how many have
/// been made; if it returns false, the result is nullopt.
std::optional<QuadPtr> squareOf(const Cells& cells, const Point& corner, int level,
                                const std::function<bool(std::int64_t)>& proceed = {});

} // namespace lifechain
