#pragma once

#include "core/analysis/objects/Orbit.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <deque>

namespace lifechain::analysis {

/// An object in one phase and orientation, with its first cell at (0, 0).
struct Specimen {
    Orbit orbit;
    std::string apgcode;
};

/// An object in its place. It points into the `Separator` that found it.
struct Piece {
    const Specimen* specimen;
    Spot at;

    Track track() const { return specimen->orbit.track.moved(at); }
    bool moves() const { return specimen->orbit.move != Spot{}; }
    Shape after(std::int64_t generations, const Dynamics& dynamics) const
    {
        return moved(specimen->orbit.after(generations, dynamics), at);
    }
};

/// All the pieces' cells, any number of generations on or back, as if each were alone.
Shape shapeAfter(std::span<const Piece> pieces, std::int64_t generations, const Dynamics& dynamics);
/// The least common multiple of two periods, or `most` + 1 if it exceeds `most`.
std::int64_t commonPeriod(std::int64_t first, std::int64_t second, std::int64_t most);

/// Proves that a shape on the plane has settled, by cutting it into objects that will never meet.
///
/// Each cluster of cells is run alone until it repeats, and then cut into its independent parts. The result
/// is cached, so ash costs about one look-up a cluster. Nearby objects with the same velocity are run again
/// as one cluster. For those with different velocities, it is enough that their tracks never cross. No answer
/// depends on the cache. Shapes are given at even generations.
class Separator
{
public:
    enum class Verdict { Settled, WillMeet, Active };

    explicit Separator(Dynamics dynamics)
        : m_dynamics(std::move(dynamics))
    {
    }

    const Dynamics& dynamics() const { return m_dynamics; }
    /// The objects found. Valid after a verdict of `Settled`.
    const std::vector<Piece>& pieces() const { return m_pieces; }

    /// Quick, but it misses objects with long periods or with parts that lie apart.
    Verdict separate(const Shape& shape);
    /// Slower, but finds such objects if their periods are at most `window`, an even number. The pieces are
    /// as they stand `window` generations later.
    Verdict separateAfter(const Shape& shape, std::int64_t window, const std::stop_token& stop = {});

    /// Adds the cluster's objects to `pieces`, if the cluster alone repeats within `longest` generations.
    bool addObjectsOf(std::span<const Spot> cluster, std::int64_t longest, std::vector<Piece>& pieces,
                      const std::stop_token& stop = {});
    /// Clears the caches if they have grown large, which invalidates every `Piece`.
    void forgetIfFull();

private:
    struct Cluster {
        std::int64_t period;
        std::vector<Piece> pieces;
    };

    std::vector<Piece> partsOf(const Orbit& orbit, const std::stop_token& stop);
    Piece pieceOf(Orbit orbit);
    bool addGroup(std::span<const Spot> cells, std::int64_t longest, const std::stop_token& stop);
    /// Returns whether any groups were merged, or nullopt if some nearby objects do not repeat together.
    std::optional<bool> rerunCloseGroups(const std::stop_token& stop);
    Verdict judge(const std::stop_token& stop);

    Dynamics m_dynamics;
    std::deque<Specimen> m_specimens;
    boost::unordered_flat_map<Shape, const Specimen*> m_knownSpecimens;
    boost::unordered_flat_map<Shape, Cluster> m_knownClusters;

    std::vector<Piece> m_pieces;
    /// For each piece, the first piece of those that it has been run with.
    std::vector<std::uint32_t> m_groups;
    // Scratch space, kept to avoid allocations.
    Clusters m_clusters;
    Partition m_partition;
    Shape m_key;
    std::vector<std::pair<Track, std::uint32_t>> m_tracks;
};

} // namespace lifechain::analysis
