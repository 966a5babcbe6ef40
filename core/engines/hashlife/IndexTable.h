#pragma once

#include "core/platform/memory/ZeroedMemory.h"

#include <hwy/cache_control.h>

#include <array>
#include <bit>
#include <cstdint>

namespace lifechain::hashlife {

/// Finds the place of an item in an array by its hash, with open addressing. Nothing is ever erased.
///
/// Half a cache line holds six places and a byte of each one's hash, which one word compares at
/// once. So a lookup seldom reads a second line or a wrong item, and seldom mispredicts a branch.
/// The upper half of a hash picks the first bucket to try, and the lower where to go on from there.
/// A library's table would not let the two reads be prefetched one after the other.
class IndexTable
{
public:
    /// `buckets` is a power of 2, and at least 2.
    explicit IndexTable(std::size_t buckets)
        : m_memory(buckets * sizeof(Bucket))
        , m_buckets(m_memory.as<Bucket>())
        , m_last(buckets - 1)
    {
    }

    std::size_t buckets() const { return m_last + 1; }
    std::size_t bytes() const { return buckets() * sizeof(Bucket); }
    /// The most items that keep lookups quick.
    std::size_t capacity() const { return buckets() * 17 / 4; }

    void prefetch(std::uint64_t hash) const
    {
        hwy::Prefetch(&m_buckets[first(hash)]);
        hwy::Prefetch(&m_buckets[second(hash)]);
    }

    /// The item's most likely index, for prefetching. It may be another index in use, or 0.
    std::uint32_t guess(std::uint64_t hash) const
    {
        const Bucket& bucket = m_buckets[first(hash)];
        return bucket.places[std::countr_zero(matches(bucket, hash) | lastSlotBit) / 8];
    }

    /// Returns the index that `holdsItem` accepts, or else stores and returns the one that `add` gives.
    /// `holdsItem` may also be asked about index 0.
    template <typename HoldsItem, typename Add>
    std::uint32_t findOrAdd(std::uint64_t hash, HoldsItem holdsItem, Add add)
    {
        for (std::size_t index = first(hash), next = second(hash);; index = next++ & m_last) {
            Bucket& bucket = m_buckets[index];
            for (std::uint64_t found = matches(bucket, hash); found != 0; found &= found - 1) {
                if (const std::uint32_t place = bucket.places[std::countr_zero(found) / 8]; holdsItem(place))
                    return place;
            }
            if (const std::uint64_t used = bucket.tags >> usedShift; used < slotCount) [[likely]] {
                bucket.tags += (hash & 0xffU) << (8 * used) | std::uint64_t{1} << usedShift;
                return bucket.places[used] = add();
            }
        }
    }

private:
    static constexpr std::size_t slotCount = 6;
    static constexpr int usedShift = 56;
    static constexpr std::uint64_t lastSlotBit = std::uint64_t{0x80} << (8 * (slotCount - 1));

    struct Bucket {
        /// A byte for each slot, and in the top byte how many are used.
        std::uint64_t tags;
        std::array<std::uint32_t, slotCount> places;
    };

    std::size_t first(std::uint64_t hash) const { return (hash >> 32) & m_last; }
    std::size_t second(std::uint64_t hash) const { return (hash >> 8) & m_last; }

    /// The top bit of each slot's byte if its tag matches, and now and then if it does not.
    static std::uint64_t matches(const Bucket& bucket, std::uint64_t hash)
    {
        constexpr std::uint64_t ones = 0x0000'0101'0101'0101;
        const std::uint64_t difference = bucket.tags ^ (hash & 0xffU) * ones;
        return (difference - ones) & ~difference & ones << 7;
    }

    ZeroedMemory m_memory;
    Bucket* m_buckets;
    std::size_t m_last;
};

} // namespace lifechain::hashlife
