#pragma once

#include "core/analysis/objects/Separator.h"

#include <set>

namespace lifechain::analysis {

/// What makes a pattern grow steadily: a gun if it stays, and a puffer if it moves.
struct Source {
    std::int64_t period = 0;
    /// The displacement in one period.
    Spot move;
    /// The apgcodes of what it makes.
    std::set<std::string> products;
};

/// Looks for a gun or a puffer in a shape whose population grows equally every `guess` generations.
///
/// The shape is cut into groups that do not affect each other. Those that repeat alone are plain objects, and
/// the rest are the machinery. That must reappear cell for cell, with all that lies around it, after one
/// period and again after two. Most objects follow the path of an earlier one, so they will fare as it did.
/// The others, such as the head of a stream, must be certain to meet nothing.
std::optional<Source> findSource(const Shape& shape, std::int64_t guess, Separator& separator,
                                 const std::stop_token& stop);

} // namespace lifechain::analysis
