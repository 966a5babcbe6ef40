#pragma once

#include "core/engines/Workers.h"
#include "core/engines/tiles/TileQueues.h"
#include "core/engines/tiles/TiledEngine.h"

namespace lifechain {

/// The engine for chaos on the unbounded plane. It keeps only the tiles that hold cells, and visits only
/// those where something is happening.
///
/// A tile owns 28×28 cells. With four more columns and rows from three neighbours they fill a window
/// of 32×32, which a visit steps once or twice. The centre of the
/// window is then right, and it lies two cells right of and below where the tile's cells were. So a
/// tile has two phases: passes from phase 0 borrow from the east and south and write phase 1, and
/// passes from phase 1 borrow from the west and north, which brings the cells back.
///
///      0 2                        28 30 32
///      |---------- phase 0 --------|-east-|      the window, read
///        |---------- phase 1 --------|           its centre, written
///
/// A pass never writes the phase it reads, so its visits may come in any order and on any thread,
/// and one that is cut short leaves the present generation whole.
///
/// Sleep: if no cell of a window has changed since the tile last made this pass, the phase it would
/// write already holds the answer, so it is not visited. A visit that does change that phase queues
/// the tiles whose windows include the change. Whatever repeats every two passes therefore costs
/// nothing, and once both queues are empty so does the whole universe.
///
/// The stored answers hold only while visits keep the same number of generations, the pace. To
/// change it, every tile must wake.
class TileEngine final : public TiledEngine
{
public:
    /// Throws `std::bad_alloc`.
    static Result<std::unique_ptr<TileEngine>> make(const EngineSetup& setup, const Pattern& pattern,
                                                    const std::stop_token& stop);
    /// An empty plane.
    TileEngine(const EngineSetup& setup, BigInt generation);

    Result<> edit(std::span<const CellEdit> edits) override;
    Result<> run(const BigInt& generations, const Monitor& monitor) override;

    BigInt generation() const override { return m_generation; }
    BigInt population() const override;
    std::optional<Rect> bounds() const override;
    bool isEmpty() const override;
    Sample sample(const Region& region) const override;
    bool rewind(const BigInt& first, const BigInt& last) override;

    Result<Cells> snapshot(const std::stop_token& stop) const override;
    std::size_t tileCount() const override { return m_tiles.size(); }
    std::uint64_t bytes() const override { return m_tiles.size() * m_tiles.bytesPerTile(); }
    bool isAtRest() const override { return m_pace != 0 && m_queues.awake(0) == 0 && m_queues.awake(1) == 0; }

private:
    using Tile = kernel::Tile;
    using Changes = boost::unordered_flat_map<Tile*, std::vector<BitPlane>>;

    static constexpr int side = kernel::tileSide;
    /// A tile and the neighbours that it may wake.
    static constexpr std::size_t tilesPerVisit = 4;

    Result<> load(const Cells& cells, const std::stop_token& stop);
    Result<Changes> prepare(std::span<const CellEdit> edits);
    int offset() const { return m_phase * kernel::phaseOffset; }
    /// Adds the tile's present cells to the blocks that `blockAt(column, row)` gives.
    template <typename BlockAt>
    void addToBlocks(const Tile& tile, BlockAt blockAt) const;
    template <typename Visit>
    void forEachTileIn(const Sampler::BlockRange& range, Visit visit) const;

    int bestPace(std::int64_t generations) const;
    /// Discards the stored results of earlier passes. Returns the tiles that hold cells.
    std::vector<Tile*> forgetAnswers();
    Result<> changePace(int pace, const std::stop_token& stop);
    Result<> pass(const std::stop_token& stop);
    void sweep();
    tl::unexpected<Error> outgrown() const;

    EngineSetup m_setup;
    Workers m_workers;
    TileMap m_tiles;
    TileQueues m_queues;
    /// The top-left cell of phase 0 of tile (0, 0).
    Point m_origin;
    BigInt m_generation;
    /// The phase that holds the present generation.
    int m_phase = 0;
    /// Generations in a visit, or 0 while no stored answer can be trusted.
    int m_pace = 0;
    /// How many generations earlier the other phase is, or 0 if it is not a whole generation.
    int m_otherPhaseAge = 0;
};

} // namespace lifechain
