#pragma once

#include "core/engines/hashlife/Exchange.h"
#include "core/engines/hashlife/Stepper.h"
#include "core/engines/hashlife/Stride.h"

#include <deque>

namespace lifechain::hashlife {

/// HashLife, the engine for patterns that repeat themselves in space or in time. The plane is a
/// quadtree in which equal squares are one node, and each node remembers its own future:
/// `Stepper.h` explains how. Its cost follows the number of different squares that it meets, so
/// neither the generation, nor the population, nor the distance between cells has a limit.
///
/// A long run is made of steps that grow in length. The present generation is replaced only when
/// a step is complete.
class HashEngine final : public Engine
{
public:
    /// Throws `std::bad_alloc`.
    static Result<std::unique_ptr<HashEngine>> make(const EngineSetup& setup, const Pattern& pattern,
                                                    const std::stop_token& stop);
    /// The same as StreamLife, unless the rule does not suit that.
    static Result<std::unique_ptr<HashEngine>>
    makeForStreams(const EngineSetup& setup, const Pattern& pattern, const std::stop_token& stop);
    /// An empty plane.
    explicit HashEngine(EngineSetup setup);

    Result<> edit(std::span<const CellEdit> edits) override;
    Result<> run(const BigInt& generations, const Monitor& monitor) override;

    BigInt generation() const override { return m_generation; }
    BigInt population() const override { return cells().population(); }
    bool isEmpty() const override { return m_root.layers == LayerIds{}; }
    Cells cells() const override;
    Sample sample(const Region& region) const override { return Sampler::sample(cells(), region); }
    bool rewind(const BigInt& first, const BigInt& last) override;

    /// The length of the next step of a run of `generations`, of which `left` are still to go.
    BigInt nextStep(const BigInt& generations, const BigInt& left) const
    {
        return m_stride.next(generations, left);
    }
    /// Takes one step, unless the deadline comes first.
    Result<> step(const BigInt& generations, const std::stop_token& stop, Deadline deadline);
    /// Loads other cells under the same rule, and keeps its cached results.
    Result<> replace(const Pattern& pattern, const std::stop_token& stop);
    /// Goes on with steps as long as those that the other engine has reached.
    void takeStride(const HashEngine& other) { m_stride.catchUpWith(other.m_stride); }

    const Stepper& stepper() const { return m_stepper; }
    const NodeStore& store() const { return m_store; }

    std::uint64_t bytes() const { return m_store.bytes(); }
    /// In StreamLife, a square in both layers counts twice.
    BlockCount blockCount() const;

private:
    /// A node and its place on the plane.
    struct Root {
        /// The second is empty, except in StreamLife.
        LayerIds layers{};
        int level = 0;
        Point corner;
    };

    /// Calls `work`, retrying after each garbage collection. Returns nullopt if the work finished.
    template <typename Work>
    std::optional<Interruption> attempt(const std::stop_token& stop, Work work);
    void collectGarbage(const std::stop_token& stop);
    /// `tooLarge` is the error if the cells do not fit.
    Result<> load(const Cells& cells, const BigInt& generation, const std::stop_token& stop, Error tooLarge);

    /// A square one level up, with this one as its central half.
    LayerIds surrounded(LayerIds layers);
    /// Whether a square's cells all lie in its central half. The square is the root, or the root's own
    /// central half.
    bool hasEmptyMargin(bool ofCentre) const;
    /// Makes the root the least square in which a step of that length has room.
    void fitRoot(const BigInt& generations);

    EngineSetup m_setup;
    Workers m_workers;
    NodeStore m_store;
    Stepper m_stepper;
    mutable Exporter m_exporter;
    Root m_root;
    BigInt m_generation;
    /// Where the latest steps began, in order. Their nodes are in the store until it is collected.
    std::deque<std::pair<BigInt, Root>> m_earlierRoots;
    Stride m_stride;
    /// `Stepper::solved` when the last step ended.
    std::uint64_t m_solvedBefore = 0;
};

} // namespace lifechain::hashlife
