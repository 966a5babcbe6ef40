#pragma once

#include "core/pattern/Pattern.h"

#include <map>

namespace lifechain {

/// The patterns that bring a tab back after a crash.
struct RecoveryData {
    /// Includes every edit on the timeline, and the cells under a floating selection.
    Pattern latest;
    /// Where Reset leads, if the pattern has run.
    std::optional<Pattern> start;
    /// The patterns with unsaved edits that Reset or an edit in the past has dropped, while Undo can still
    /// restore them. Later ones have higher keys, and a key is never reused.
    std::map<int, Pattern> droppedEdits;
};

} // namespace lifechain
