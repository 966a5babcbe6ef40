#pragma once

#include "core/platform/memory/ZeroedMemory.h"

#include <hwy/cache_control.h>

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>

namespace lifechain::hashlife {

/// Finds the place of an item in an array by its hash, with open addressing. Nothing is ever erased.
///
/// Half a cache line holds six places and a byte of each one's hash, which one word compares at
/// once. So a lookup seldom reads a second line or a wrong item, and seldom mispredicts a branch.
/// Threads look up without locking, and lock one bucket to add to it. A library's table would not let
/// the bucket and then the item be prefetched.
class IndexTable
{
public:
    /// `buckets` is even.
    explicit IndexTable(std::size_t buckets)
        : m_memory(buckets * sizeof(Bucket))
        , m_buckets(m_memory.as<Bucket>())
        , m_count(buckets)
    {
    }

    std::size_t buckets() const { return m_count; }
    static std::size_t bytesOf(std::size_t buckets) { return buckets * sizeof(Bucket); }
    /// The most items that keep lookups quick.
    static std::size_t capacityOf(std::size_t buckets) { return buckets * 17 / 4; }

    void prefetch(std::uint64_t hash) const { hwy::Prefetch(&m_buckets[homeOf(hash)]); }

    /// The item's most likely index. It may be another index in use, or 0.
    std::uint32_t guess(std::uint64_t hash) const
    {
        Bucket& bucket = m_buckets[homeOf(hash)];
        const std::uint64_t found =
            matches(std::atomic_ref(bucket.tags).load(std::memory_order_acquire), hash);
        const std::uint32_t place = std::atomic_ref(bucket.places[std::countr_zero(found | lastSlotBit) / 8])
                                        .load(std::memory_order_relaxed);
        // A mask, because a branch here would be mispredicted half the time.
        return place & -static_cast<std::uint32_t>(found != 0);
    }

    /// Returns the index that `holdsItem` accepts, or else stores and returns the one that `add` gives.
    /// Neither may throw. `IsShared` says whether other threads are adding too.
    template <bool IsShared, typename HoldsItem, typename Add>
    std::uint32_t findOrAdd(std::uint64_t hash, HoldsItem holdsItem, Add add)
    {
        for (std::size_t index = homeOf(hash), probe = 0;;) {
            Bucket& bucket = m_buckets[index];
            const std::atomic_ref sharedTags(bucket.tags);
            const std::uint64_t tags = IsShared ? sharedTags.load(std::memory_order_acquire) : bucket.tags;
            for (std::uint64_t found = matches(tags, hash); found != 0; found &= found - 1) {
                if (const std::uint32_t place = bucket.places[std::countr_zero(found) / 8]; holdsItem(place))
                    return place;
            }
            const std::uint64_t used = tags >> usedShift;
            if (used == slotCount) [[unlikely]] {
                // The other half of the cache line comes first, and then the next line.
                index = (index ^ 1) + 2 * (probe++ % 2);
                index -= index >= m_count ? m_count : 0;
                continue;
            }
            const std::uint64_t grown = tags + ((hash & 0xffU) << (8 * used) | std::uint64_t{1} << usedShift);
            if constexpr (!IsShared) {
                bucket.tags = grown;
                return bucket.places[used] = add();
            }
            // If another thread got in first, it may have added this very item, so look again.
            if (std::uint64_t seen = tags & ~lockBit;
                (tags & lockBit) == 0 &&
                sharedTags.compare_exchange_strong(seen, seen | lockBit, std::memory_order_acquire)) {
                const std::uint32_t place = add();
                std::atomic_ref(bucket.places[used]).store(place, std::memory_order_relaxed);
                sharedTags.store(grown, std::memory_order_release);
                return place;
            }
            hwy::Pause();
        }
    }

private:
    static constexpr std::size_t slotCount = 6;
    static constexpr int usedShift = 56;
    static constexpr std::uint64_t lastSlotBit = std::uint64_t{0x80} << (8 * (slotCount - 1));
    static constexpr std::uint64_t lockBit = lastSlotBit << 1;

    struct Bucket {
        /// A byte for each slot, then the lock, and in the top byte how many slots are used.
        std::uint64_t tags;
        std::array<std::uint32_t, slotCount> places;
    };

    std::size_t homeOf(std::uint64_t hash) const { return (hash >> 32) * m_count >> 32; }

    /// The top bit of each used slot's byte if its tag matches, and now and then if it does not.
    static std::uint64_t matches(std::uint64_t tags, std::uint64_t hash)
    {
        constexpr std::uint64_t ones = 0x0000'0101'0101'0101;
        const std::uint64_t difference = tags ^ (hash & 0xffU) * ones;
        return (difference - ones) & ~difference & ones << 7 >> (8 * (slotCount - (tags >> usedShift)));
    }

    ZeroedMemory m_memory;
    Bucket* m_buckets;
    std::size_t m_count;
};

} // namespace lifechain::hashlife
