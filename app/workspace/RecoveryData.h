#pragma once

#include "core/pattern/Pattern.h"

#include <map>

namespace lifechain {

/// The patterns that bring a tab back after a crash.
struct RecoveryData {
    /// It lacks no edit on the timeline, and no cell under a floating selection.
    Pattern latest;
    /// Where Reset leads, if the pattern has run.
    std::optional<Pattern> start;
    /// The patterns whose unsaved edits Reset, or an edit in the past, has dropped, for as long as Undo leads
    /// to them. A later one has a higher number, and a number never comes to mean another pattern.
    std::map<int, Pattern> droppedEdits;
};

} // namespace lifechain
