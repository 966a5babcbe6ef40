#pragma once

#include "core/engines/range/RangeKernel.h"
#include "core/rules/Rule.h"

#include <memory>

namespace lifechain::range {

/// A rule's step of one rectangle of cells, from a window onto it and the margins around it. It holds nothing
/// that changes, so threads share it.
class WindowStep
{
public:
    struct Margins {
        int left;
        int right;
        int above;
        int below;
    };
    struct Task {
        int width;
        int height;
        Rows<const std::uint8_t> window;
        Rows<const State> present;
        Rows<State> next;
        int parity;
        bool startsUpsideDown;
        /// Aligned to 32 bytes, and `scratchBytes` long.
        std::uint8_t* scratch;
        const std::stop_token& stop;
    };

    /// For a `RangeRule` or a `SpatialRule`, and rectangles of up to `side` cells each way.
    static std::unique_ptr<WindowStep> of(const Rule& rule, int side);
    virtual ~WindowStep() = default;

    virtual Margins margins() const = 0;
    virtual std::size_t scratchBytes() const = 0;
    /// The time for a cell, in units of about 40 picoseconds.
    virtual std::int64_t cost() const = 0;
    /// Writes what the window holds for these states. It may overwrite the padding of `values`.
    virtual void evaluate(Rows<const State> states, Rows<std::uint8_t> values, int width,
                          int height) const = 0;
    /// Returns where `next` differs from what it held before. After a stop, only some of it is written.
    virtual Box step(const Task& task) const = 0;
};

} // namespace lifechain::range
