#pragma once

#include "core/rules/State.h"

/// The states of von Neumann's rule and its relatives, as Golly numbers them.
namespace lifechain::jvn {

/// Anticlockwise, in the order of the arrows' states.
enum Direction { East, North, West, South };

inline int opposite(int direction)
{
    return (direction + 2) % 4;
}

struct Cell {
    static constexpr State lastSensitised = 8;
    static constexpr State ordinaryArrow = 9;
    static constexpr State specialArrow = 17;
    /// Added to an arrow.
    static constexpr State excitement = 4;
    static constexpr State confluent = 25;
    /// Added to a confluent.
    static constexpr State firesNext = 1;
    static constexpr State firesNow = 2;
    /// Nobili's crossings, which fire along one axis or both.
    static constexpr State firesEastWest = 29;
    static constexpr State firesNorthSouth = 30;
    static constexpr State firesBothWays = 31;

    State state = 0;

    bool isArrow() const { return state >= ordinaryArrow && state < confluent; }
    bool isOrdinary() const { return state >= ordinaryArrow && state < specialArrow; }
    bool isSpecial() const { return state >= specialArrow && state < confluent; }
    bool isConfluent() const { return state >= confluent; }

    /// Whether it is an excited arrow.
    bool isExcited() const { return isArrow() && (state - ordinaryArrow) % 8 >= excitement; }
    int direction() const { return (state - ordinaryArrow) % 4; }
    bool pointsTo(int way) const { return isArrow() && direction() == way; }
    State quiet() const { return static_cast<State>(isExcited() ? state - excitement : state); }

    bool firesTo(int way) const
    {
        return state == confluent + firesNow || state == confluent + firesNow + firesNext ||
               state == firesBothWays || state == (way % 2 == 0 ? firesEastWest : firesNorthSouth);
    }
};

/// What the rules ask of a cell's neighbours. Each mask has a bit for each side, by `Direction`. An input is
/// an arrow that points at the cell, and any other arrow is an output.
struct Signals {
    static constexpr unsigned eastWest = 1U << East | 1U << West;
    static constexpr unsigned northSouth = 1U << North | 1U << South;

    unsigned ordinary = 0;
    unsigned special = 0;
    unsigned excitedOrdinary = 0;
    unsigned excitedSpecial = 0;
    unsigned outputs = 0;
    /// Confluents that fire at the cell.
    unsigned firing = 0;
    /// The state that the cell points at, if it is an arrow.
    State ahead = 0;

    /// These and one more neighbour's.
    Signals with(Cell centre, int side, Cell neighbour) const
    {
        const auto bit = [side](bool holds) { return holds ? 1U << side : 0; };
        const bool isInput = neighbour.pointsTo(opposite(side));
        return {ordinary | bit(isInput && neighbour.isOrdinary()),
                special | bit(isInput && neighbour.isSpecial()),
                excitedOrdinary | bit(isInput && neighbour.isOrdinary() && neighbour.isExcited()),
                excitedSpecial | bit(isInput && neighbour.isSpecial() && neighbour.isExcited()),
                outputs | bit(!isInput && neighbour.isArrow()),
                firing | bit(neighbour.firesTo(opposite(side))),
                centre.pointsTo(side) ? neighbour.state : ahead};
    }

    /// Without the signals that none of the rules asks about for this cell, so that fewer cases need trying.
    Signals heededBy(Cell centre) const
    {
        if (centre.isConfluent())
            return {ordinary, special, excitedOrdinary, excitedSpecial, outputs};
        if (!centre.isArrow())
            return {.excitedOrdinary = excitedOrdinary, .excitedSpecial = excitedSpecial};
        const bool mayBeTipOfArm = centre.isSpecial() && centre.isExcited();
        return {mayBeTipOfArm ? ordinary : 0, 0, excitedOrdinary, excitedSpecial, 0, firing, ahead};
    }

    static bool onBothAxes(unsigned sides) { return (sides & eastWest) != 0 && (sides & northSouth) != 0; }

    /// What a crossing becomes.
    State crossing() const
    {
        if (onBothAxes(excitedOrdinary))
            return Cell::firesBothWays;
        if (excitedOrdinary == 0)
            return Cell::confluent;
        return (excitedOrdinary & eastWest) != 0 ? Cell::firesEastWest : Cell::firesNorthSouth;
    }

    bool operator==(const Signals&) const = default;
};

State nextUnderJvn29(Cell cell, const Signals& around);
State nextUnderNobili32(Cell cell, const Signals& around);
State nextUnderHutton32(Cell cell, const Signals& around);

} // namespace lifechain::jvn
