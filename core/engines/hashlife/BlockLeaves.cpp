#include "core/engines/hashlife/BlockLeaves.h"

#include "core/pattern/BlockStates.h"

#include <cstring>

namespace lifechain::hashlife {
namespace {

using BlockBytes = std::array<State, std::size_t{blockSide} * blockSide>;
/// A leaf has at least 4×4 cells.
constexpr std::size_t mostLeaves = 64;

struct Corner {
    std::size_t x;
    std::size_t y;
};

std::size_t leavesInBlock(int leafLevel)
{
    return std::size_t{1} << 2 * (blockLevel - leafLevel);
}

/// Of the `index`th leaf in the order of the quadtree, which interleaves the bits of x and y.
Corner cornerOf(std::size_t index, int leafLevel)
{
    const auto evenBits = [](std::size_t bits) { return (bits & 1) | (bits >> 1 & 2) | (bits >> 2 & 4); };
    return {evenBits(index) << leafLevel, evenBits(index >> 1) << leafLevel};
}

/// Calls `visit(bytes, corner)` for each leaf that is not empty.
template <typename Visit>
void forLeaves(const NodeStore& store, Id square, std::size_t index, Visit visit)
{
    if ((square & leafFlag) != 0)
        return visit(reinterpret_cast<const std::uint8_t*>(store.leaf(square)),
                     cornerOf(index, store.leafLevel()));
    for (std::size_t quadrant = 0; square != 0 && quadrant < 4; ++quadrant)
        forLeaves(store, store.node(square).children[quadrant], 4 * index + quadrant, visit);
}

/// Calls `work` with an integer that has as many bits as a leaf's row has cells.
template <typename Work>
void withRowOf(int leafLevel, Work work)
{
    leafLevel == 3 ? work(std::uint8_t{}) : leafLevel == 4 ? work(std::uint16_t{}) : work(std::uint32_t{});
}

void cutIntoByteLeaves(const Block& block, int leafLevel, State* leaves)
{
    BlockBytes rows;
    unpackBlock(block, rows.data(), blockSide);
    const auto cut = [&](auto level) {
        const std::size_t side = std::size_t{1} << level;
        for (std::size_t index = 0; index < leavesInBlock(level); ++index) {
            const Corner corner = cornerOf(index, level);
            for (std::size_t y = 0; y < side; ++y, leaves += side)
                std::memcpy(leaves, &rows[(corner.y + y) * blockSide + corner.x], side);
        }
    };
    // As a constant, the level of the smallest leaves makes each of their rows one move.
    leafLevel == 2 ? cut(std::integral_constant<int, 2>()) : cut(leafLevel);
}

Block blockOfByteLeaves(const NodeStore& store, Id square)
{
    BlockBytes rows{};
    const std::size_t side = std::size_t{1} << store.leafLevel();
    forLeaves(store, square, 0, [&](const State* leaf, Corner corner) {
        for (std::size_t y = 0; y < side; ++y) {
            for (std::size_t x = 0; x < side; x += 4, leaf += 4)
                std::memcpy(&rows[(corner.y + y) * blockSide + corner.x + x], leaf, 4);
        }
    });
    return packBlock(rows.data(), blockSide);
}

} // namespace

BlockLeaves::BlockLeaves(const EngineSetup& setup)
    : m_setup(setup)
{
    for (int y = 0; y < 1 << setup.leafLevel; ++y)
        m_placeOfRow[y] = setup.kernels.leafRow(setup.leafLevel, y);
}

template <typename Row>
void BlockLeaves::cutIntoLeaves(const Layers& layers, std::size_t wordsEach, std::uint32_t* leaves) const
{
    constexpr std::size_t side = 8 * sizeof(Row);
    for (std::size_t index = 0; index < leavesInBlock(m_setup.leafLevel); ++index, leaves += wordsEach) {
        const Corner corner = cornerOf(index, m_setup.leafLevel);
        // The smallest leaves end in padding.
        leaves[2] = leaves[3] = 0;
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            auto* const rows = reinterpret_cast<std::uint8_t*>(leaves) + layer * side * sizeof(Row);
            for (std::size_t y = 0; y < side; ++y) {
                const auto row = static_cast<Row>(layers[layer][corner.y + y] >> corner.x);
                std::memcpy(rows + m_placeOfRow[y] * sizeof row, &row, sizeof row);
            }
        }
    }
}

template <typename Row>
void BlockLeaves::paint(const NodeStore& store, Id square, std::span<BitPlane> layers) const
{
    constexpr std::size_t side = 8 * sizeof(Row);
    forLeaves(store, square, 0, [&](const std::uint8_t* rows, Corner corner) {
        for (BitPlane& layer : layers) {
            for (std::size_t y = 0; y < side; ++y) {
                Row row = 0;
                std::memcpy(&row, rows + m_placeOfRow[y] * sizeof row, sizeof row);
                layer[corner.y + y] |= std::uint32_t{row} << corner.x;
            }
            rows += side * sizeof(Row);
        }
    });
}

/// Not inlined, so that its buffers are not in every frame of a deep tree.
[[gnu::noinline]] Id BlockLeaves::squareOf(NodeStore& store, const Block& block, Id flags) const
{
    std::array<std::uint32_t, std::size_t{blockSide} * kernel::mostLayers> leaves;
    if (m_setup.stateStep()) {
        cutIntoByteLeaves(block, m_setup.leafLevel, reinterpret_cast<State*>(leaves.data()));
    } else if (const auto layers = layersOf(block, m_setup.circuits().from(false))) {
        withRowOf(m_setup.leafLevel,
                  [&]<typename Row>(Row) { cutIntoLeaves<Row>(*layers, store.leafWords(), leaves.data()); });
    } else {
        return unknown;
    }

    std::array<Id, mostLeaves> ids;
    std::size_t count = leavesInBlock(m_setup.leafLevel);
    store.reserve(count / 3, count);
    store.leavesOf(store.alone(), leaves.data(), flags, {ids.data(), count});
    for (; count > 1; count /= 4) {
        std::array<Quad, mostLeaves / 4> quads;
        std::memcpy(quads.data(), ids.data(), count * sizeof(Id));
        store.joinAll(store.alone(), {quads.data(), count / 4}, ids.data());
    }
    return ids[0];
}

Block BlockLeaves::blockOf(const NodeStore& store, Id square, Id overlay) const
{
    if (m_setup.stateStep())
        return blockOfByteLeaves(store, square);
    Layers layers(m_setup.circuits().layers());
    for (const Id each : {square, overlay})
        withRowOf(m_setup.leafLevel,
                  [&]<typename Row>(Row) { paint<Row>(store, each, {layers.data(), layers.size()}); });
    return lifechain::blockOf(layers);
}

BitPlane BlockLeaves::liveCellsOf(const NodeStore& store, Id square) const
{
    BitPlane cells{};
    withRowOf(m_setup.leafLevel, [&]<typename Row>(Row) { paint<Row>(store, square, {&cells, 1}); });
    return cells;
}

} // namespace lifechain::hashlife
