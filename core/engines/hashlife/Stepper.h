#pragma once

#include "core/engines/hashlife/LeafStep.h"
#include "core/engines/hashlife/NodeStore.h"

#include <chrono>

namespace lifechain::hashlife {

using Clock = std::chrono::steady_clock;

/// Gosper's recursion, for a step of any length.
///
/// Nothing outside a square of side 2^k can reach its central half within 2^(k-2) generations, so
/// that half, so much later, follows from the square alone and is remembered as its `full` result.
/// It is found in two stages of 2^(k-3) generations: the results of nine overlapping squares of half
/// the side are joined into four, whose results are joined into one. At 64×64 the rule's `LeafStep` takes
/// over.
///
/// A step of n generations needs at most one more result of a node, the `partial` one, which is
/// n mod 2^(k-2) generations on. Bit k-3 of n tells whether its first stage is full or partial, and
/// the bits below whether the second is partial or takes no time. A new n forgets the partial results.
class Stepper
{
public:
    Stepper(const EngineSetup& setup, NodeStore& store);

    /// The central half of `root` after `generations`, which are from 1 to 2^(level-3).
    /// Throws `Interruption`; the same call then goes on from the results found so far.
    Id advance(Id root, int level, const BigInt& generations, Clock::time_point deadline);

    /// The nodes whose results an interrupted call was putting together.
    std::vector<Id> unfinished() const;
    /// Drops all ids. Call it if an interrupted call will not be resumed, or the store has been replaced.
    void abandon();

private:
    enum class Length { Full, Partial };

    /// The stages of a partial result.
    enum class Stages : std::uint8_t { PartialOnly, FullOnly, FullThenPartial };

    struct Level {
        Stages stages = Stages::PartialOnly;
        /// The nine squares and the four of the node being worked on.
        std::array<Id, 9> first{};
        Quad second{};
    };

    void plan(const BigInt& generations, int level);
    void forgetPartialResults();

    template <Length L>
    Id compute(Id id, int level);
    template <Length L, std::size_t Count>
    std::array<Id, Count> resultsOf(const std::array<Id, Count>& ids, int level);
    template <Length L>
    Id combine(const Quad& children, int level);
    Quad centresOf(const std::array<Quad, 4>& quads, int level);
    Id stepLeaves(const Quad& leaves, int generations);
    void checkIn();

    LeafStep m_leafStep;
    NodeStore& m_store;

    BigInt m_generations;
    int m_leafGenerations = 0;
    std::vector<Level> m_levels;
    /// The nodes that have a partial result. If there are too many to list, all nodes are swept instead.
    std::vector<Id> m_partials;
    bool m_manyPartials = false;

    Clock::time_point m_deadline;
    int m_untilCheckIn = 0;
};

} // namespace lifechain::hashlife
