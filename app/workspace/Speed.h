#pragma once

#include <cmath>

namespace lifechain {

/// How fast a run advances.
struct Speed {
    enum class Kind {
        /// `perSecond` generations a second, in batches that leave time for frames. Infinity means as fast as
        /// such batches allow.
        Paced,
        /// 2^power generations between frames, however long that takes. HashLife does its best in these.
        Steps,
        /// Like `Steps`, with a power that grows as the run goes on.
        Doubling,
    };

    Kind kind = Kind::Paced;
    double perSecond = 0;
    int power = 0;

    static constexpr Speed paced(double perSecond) { return {Kind::Paced, perSecond}; }
    static constexpr Speed steps(int power) { return {Kind::Steps, 60, power}; }
    static constexpr Speed doubling() { return {Kind::Doubling, 60}; }

    /// One step at this speed is 2 to this power generations: about what passes between two frames.
    int stepPower() const
    {
        if (kind != Kind::Paced)
            return power;
        return perSecond < 120 ? 0 : std::ilogb(std::fmin(perSecond / 60, 256));
    }
};

} // namespace lifechain
