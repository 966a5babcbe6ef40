#pragma once

#include "core/analysis/objects/Dynamics.h"

#include <stop_token>

namespace lifechain::analysis {

/// A rectangle that moves at a constant velocity, in cells per generation.
struct Track {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    double speedX = 0;
    double speedY = 0;

    static Track of(const Box& box, Spot move, std::int64_t period);
    Track moved(Spot by) const
    {
        return {left + by.x, top + by.y, right + by.x, bottom + by.y, speedX, speedY};
    }
    /// Equal fractions divide to equal numbers, so this is exact.
    bool keepsPaceWith(const Track& other) const { return speedX == other.speedX && speedY == other.speedY; }
    /// The future time interval, if any, in which cells of the two tracks could share a neighbour.
    std::optional<std::pair<double, double>> meeting(const Track& other) const;
};

/// A periodic shape: a still life, an oscillator or a spaceship.
struct Orbit {
    /// Its phase at an even generation.
    Shape shape;
    std::int64_t period = 1;
    /// The displacement in one period.
    Spot move;
    /// Encloses every phase.
    Track track;
    /// The cells that change in a generation, on average.
    double heat = 0;

    /// Returns nullopt if the shape does not repeat within `longest` generations, or on `stop`.
    static std::optional<Orbit> of(const Shape& shape, const Dynamics& dynamics, std::int64_t longest,
                                   const std::stop_token& stop = {});
    /// The shape after any number of generations, which may be negative.
    Shape after(std::int64_t generations, const Dynamics& dynamics) const;
};

/// The shortest of the strips of the shape's orientations, as in an apgcode.
std::string canonicalStrips(const Shape& shape, const Dynamics& dynamics);

/// Such as `xq4_153`. One that would take long to work out is a label instead, such as `ov_p177`.
std::string apgcodeOf(const Orbit& orbit, const Dynamics& dynamics);

} // namespace lifechain::analysis
