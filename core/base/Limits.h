#pragma once

#include <cstdint>

/// Limits that several parts share. `docs/reference/engines.md` states them for users.
namespace lifechain::limits {

/// Bits in a generation, a coordinate or a count read from text.
inline constexpr unsigned numberBits = 1024;

/// Cells along one side of a bounded grid, and in all of it.
inline constexpr std::int64_t gridSide = std::int64_t{1} << 24;
inline constexpr std::int64_t gridCells = std::int64_t{1} << 31;

/// Occupied 32×32 blocks that may be listed one by one: about 1 GiB as a quadtree.
inline constexpr std::int64_t blocks = std::int64_t{1} << 22;

} // namespace lifechain::limits
