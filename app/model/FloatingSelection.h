#pragma once

#include "core/pattern/Outline.h"

namespace lifechain {

/// A selection that has been moved or turned, and is not yet put down. The document's cells always show it
/// laid over the rest, so running and saving need not know of it. This remembers the two layers, so that the
/// next move carries on with the same cells and uncovers what lay beneath them.
struct FloatingSelection {
    struct Layers {
        Cells lifted;
        Cells beneath;
        /// What the document made of the two, without the cells that lie off its grid.
        Cells joined;
        /// About the memory that the move took.
        std::size_t bytes = 0;
    };

    Outline outline;
    /// The edit fills this in, on whichever thread edits run, and it never changes afterwards. Only work that
    /// was queued behind that edit may read it.
    std::optional<Layers> layers;

    /// Null if the edit failed, or if the cells have changed since, as a world's do when others step it.
    const Layers* layersOf(const Cells& cells) const
    {
        return layers && layers->joined == cells ? &*layers : nullptr;
    }
};

using FloatingSelectionPtr = std::shared_ptr<const FloatingSelection>;

} // namespace lifechain
