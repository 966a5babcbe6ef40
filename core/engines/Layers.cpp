#include "core/engines/Layers.h"

namespace lifechain {

std::optional<Layers> layersOf(const Block& block, const kernel::Circuit& circuit)
{
    Layers layers(circuit.layers);
    layers[0] = block.low;
    if (block.high.empty())
        return layers;
    const unsigned oldest = circuit.states - 2;
    for (int y = 0; y < blockSide; ++y) {
        std::uint32_t dying = 0;
        for (const BitPlane& plane : block.high)
            dying |= plane[y];
        layers[0][y] &= ~dying;

        // Subtracts 1 from the states of a whole row, and compares the result with `oldest`.
        std::uint32_t borrow = dying;
        std::uint32_t tooOld = 0;
        for (std::size_t bit = 0; bit <= block.high.size(); ++bit) {
            const std::uint32_t state = bit == 0 ? block.low[y] & dying : block.high[bit - 1][y];
            const std::uint32_t age = state ^ borrow;
            borrow &= ~state;
            tooOld = ((oldest >> bit) & 1U) != 0 ? tooOld & age : tooOld | age;
            if (bit + 1 < layers.size())
                layers[bit + 1][y] = age;
        }
        if (tooOld != 0 && oldest >> (block.high.size() + 1) == 0)
            return std::nullopt;
    }
    return layers;
}

Block blockOf(const Layers& layers)
{
    Block block{layers[0]};
    if (layers.size() == 1)
        return block;
    // Adds 1 to the ages. Eight bits of age never carry into a ninth.
    BitPlane carry{};
    for (std::size_t layer = 1; layer < layers.size(); ++layer)
        unite(carry, layers[layer]);
    block.high.resize(std::min<std::size_t>(layers.size() - 1, 7));
    for (std::size_t bit = 0; bit <= block.high.size(); ++bit) {
        BitPlane& plane = bit == 0 ? block.low : block.high[bit - 1];
        for (int y = 0; y < blockSide; ++y) {
            const std::uint32_t age = bit + 1 < layers.size() ? layers[bit + 1][y] : 0;
            plane[y] |= age ^ carry[y];
            carry[y] &= age;
        }
    }
    return block;
}

} // namespace lifechain
