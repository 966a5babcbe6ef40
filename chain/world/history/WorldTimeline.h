#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace lifechain {

/// A world's history in brief, as far as it has been fetched.
struct WorldTimeline {
    struct Point {
        std::uint64_t generation = 0;
        int population = 0;
        /// Whether there was an edit, or a step that the engine disputes, since the point before.
        bool edited = false;
        bool disputed = false;
    };

    /// Covers the newest blocks that were fetched without a gap. Oldest first, thinned to a few hundred.
    std::vector<Point> points;
    /// Whether those blocks reach back to the deployment.
    bool isComplete = false;
    std::uint64_t stepsChecked = 0;
    std::uint64_t edits = 0;
    std::uint64_t mismatches = 0;
    /// The generation of the first event that the local engine disputes.
    std::optional<std::uint64_t> firstMismatch;
};

} // namespace lifechain
