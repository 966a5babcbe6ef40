#pragma once

#include "core/session/EditNote.h"
#include "core/session/Selection.h"
#include "core/session/TypedRule.h"
#include "core/session/Universe.h"

#include <functional>

namespace lifechain {

/// Where the background flashes, cells cannot be moved in time by an odd number of generations.
Result<> checkKeepsPhase(const Rule& rule, const BigInt& generations);

/// A pattern being worked on: its cells, selection, runs and timeline. Calls block, and one thread at a time
/// may make them. A call that fails has changed nothing. `Editing.h` has the usual edits, and `Batch` gathers
/// many single cells into one.
///
/// Any edit or run puts a floating selection down first.
class Session : private Universe
{
public:
    /// All that Undo needs. It shares its memory with the session.
    struct Snapshot {
        Pattern pattern;
        TimelinePtr timeline;
        Selection selection;
    };
    /// Takes the `canvas`, and returns the cells that replace its own.
    using CellChange = std::function<Result<Cells>(const Pattern&, const Monitor&)>;

    using Universe::Universe;

    using Universe::at;
    using Universe::atLastEdit;
    using Universe::bounds;
    using Universe::checkpointIfDue;
    using Universe::countCells;
    using Universe::earliest;
    using Universe::extent;
    using Universe::generation;
    using Universe::hasEditAhead;
    using Universe::isEmpty;
    using Universe::leastFastRun;
    using Universe::metadata;
    using Universe::pattern;
    using Universe::planeRule;
    using Universe::population;
    using Universe::sample;
    using Universe::scene;
    using Universe::segmentStarts;
    using Universe::setEngineOptions;
    using Universe::setMetadata;
    using Universe::setVolumeView;
    using Universe::takeDroppedEdits;
    using Universe::timeline;
    using Universe::withEveryEdit;

    Snapshot snapshot() { return {pattern(), timeline(), m_selection}; }
    void restore(Snapshot snapshot);

    /// The pattern as a plane. In other dimensions that is its slices, side by side.
    Pattern canvas();
    const Selection& selection();
    /// The part of `area` outside a bounded grid is left out.
    void select(const std::optional<Rect>& area);
    /// Unlike `select`, it does not put a floating selection down.
    void restoreSelection(Selection selection) { m_selection = std::move(selection); }

    /// Cells outside a bounded grid are ignored.
    Result<> edit(std::vector<CellEdit> edits);
    /// Here and in `replace`, what the grid or the rule cannot hold is dropped, with a warning.
    Result<> change(const CellChange& makeCells, const Monitor& monitor = {});
    void replace(Pattern pattern);
    /// For edits that deal with the layers of a floating selection themselves, so it is not put down.
    Result<> setCanvas(const Cells& cells, const Monitor& monitor = {});
    /// The rule may change the pattern's dimensions. Returns a warning for each kind of cell dropped.
    Result<std::vector<Error>> setRule(const AnyRule& rule);
    /// Renumbers the present generation, and makes it the first of the timeline.
    Result<> setGeneration(const BigInt& number);

    Result<> advance(const BigInt& generations, const Monitor& monitor = {});
    /// Goes to the nearest generation that is on the timeline.
    Result<> seek(const BigInt& generation, const Monitor& monitor = {});

    /// An `EditNote` or an `EditWarning` for the user, which is kept until it is taken.
    void note(Error note) { m_notes.push_back(std::move(note)); }
    std::vector<Error> takeNotes() { return std::exchange(m_notes, {}); }

private:
    void putSelectionDown();
    void store(Pattern pattern);

    Selection m_selection;
    std::vector<Error> m_notes;
};

} // namespace lifechain
