#pragma once

#include "core/engines/kernel/Circuit.h"
#include "core/pattern/Quadtree.h"

#include <boost/container/static_vector.hpp>

#include <optional>

namespace lifechain {

/// 32×32 cells as the kernel holds them: see `kernel::mostLayers`.
using Layers = boost::container::static_vector<BitPlane, kernel::mostLayers>;

/// Returns nullopt if a cell has a state that the circuit lacks.
std::optional<Layers> layersOf(const Block& block, const kernel::Circuit& circuit);
Block blockOf(const Layers& layers);

/// A state's bit in each layer, from bit 0 for layer 0.
constexpr unsigned layerBits(State state)
{
    return state <= 1 ? state : (state - 1U) << 1;
}

inline void unite(BitPlane& into, const BitPlane& cells)
{
    for (int y = 0; y < blockSide; ++y)
        into[y] |= cells[y];
}

} // namespace lifechain
