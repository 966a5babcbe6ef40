#pragma once

#include "core/pattern/Outline.h"
#include "core/session/Atlas.h"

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
        /// How many of the lifted cells lie off the grid, or between slices.
        BigInt offGrid;
        /// Set while `joined` lacks cells, whether covered or off the grid: the last that lacked none.
        std::optional<Cells> lastWhole;
    };

    Outline outline;
    /// In other dimensions, how the layers are laid out.
    std::optional<Atlas> atlas;
    /// The edit fills this in, on whichever thread edits run, and it never changes afterwards. Only work that
    /// was queued behind that edit may read it.
    std::optional<Layers> layers;

    /// Null if the edit failed, or if the cells have changed since, as a world's do when others step it.
    const Layers* layersOf(const Cells& cells) const
    {
        return layers && layers->joined == cells ? &*layers : nullptr;
    }

    /// The pattern as it last was with none of its cells covered or off the grid.
    Pattern withNoCellLost(Pattern pattern) const
    {
        if (!layers || !layers->lastWhole || pattern.volume.has_value() != atlas.has_value() ||
            !layersOf(atlas ? atlas->laidOut(pattern.volume->cells) : pattern.cells))
            return pattern;
        if (atlas)
            pattern.volume->cells = pattern.volume->cells.changed(atlas->gathered(layers->joined),
                                                                  atlas->gathered(*layers->lastWhole));
        else
            pattern.cells = *layers->lastWhole;
        return pattern;
    }
};

using FloatingSelectionPtr = std::shared_ptr<const FloatingSelection>;

} // namespace lifechain
