#include "core/platform/memory/HugePages.h"

#include <cstdint>
#include <cstdlib>

#ifdef __linux__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace lifechain {

void* startBeforeHugePages(void* room, std::size_t bytes)
{
    const std::size_t skipped = -(reinterpret_cast<std::uintptr_t>(room) + inSmallPages) % hugePageBytes;
    char* const start = static_cast<char*>(room) + skipped;
#ifdef __linux__
    ::madvise(start + inSmallPages, bytes + hugePageBytes - inSmallPages, MADV_HUGEPAGE);
#endif
    return start;
}

void putHeapInHugePages()
{
#ifdef __GLIBC__
    // glibc has this only as a variable of the environment. So grow the heap once by a long way, and hold on
    // to the part of it that lies before the start.
    constexpr std::size_t ahead = std::size_t{64} << 20;
    if (::mallopt(M_MMAP_THRESHOLD, 2 * hugePageBytes) == 0 || ::mallopt(M_TOP_PAD, ahead) == 0)
        return;
    static void* skipped = std::malloc(inSmallPages);
    if (auto* const first = static_cast<char*>(skipped)) {
        void* const start = startBeforeHugePages(first + inSmallPages, ahead - 2 * hugePageBytes);
        skipped = std::realloc(skipped, static_cast<char*>(start) - first);
    }
#endif
}

} // namespace lifechain
