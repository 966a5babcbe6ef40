#pragma once

#include <cstdint>

/// Steele, Lea and Flood's SplitMix64. Saved soup searches and the duel's contract depend on its exact
/// numbers.
namespace lifechain::splitmix {

inline constexpr std::uint64_t gamma = 0x9e3779b97f4a7c15;

constexpr std::uint64_t scrambled(std::uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

constexpr std::uint64_t draw(std::uint64_t& state)
{
    return scrambled(state += gamma);
}

} // namespace lifechain::splitmix
