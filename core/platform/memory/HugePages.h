#pragma once

#include <cstddef>

/// The system clears one huge page in the time that it takes to hand out a few dozen small ones.
namespace lifechain {

inline constexpr std::size_t hugePageBytes = std::size_t{2} << 20;
/// So much of any region is left in small pages, so that a small job takes little memory.
inline constexpr std::size_t inSmallPages = std::size_t{256} << 10;

/// `room` is untouched memory of `bytes` and two huge pages more. Returns a start in it, after which all but
/// the first `inSmallPages` of `bytes` are huge pages, where the system has them.
void* startBeforeHugePages(void* room, std::size_t bytes);

/// Does the same for what `new` hands out from now on. It is for the start of a program that runs one job and
/// ends, because the heap then keeps what is freed.
void putHeapInHugePages();

} // namespace lifechain
