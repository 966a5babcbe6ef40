#include "core/platform/memory/ZeroedMemory.h"

#include "core/platform/memory/HugePages.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace lifechain {

ZeroedMemory::ZeroedMemory(std::size_t bytes, [[maybe_unused]] Use use)
{
#ifdef __linux__
    if (bytes >= (use == Use::Dense ? hugePageBytes : inSmallPages)) {
        const std::size_t room = bytes + 2 * hugePageBytes;
        void* const mapped =
            ::mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (mapped == MAP_FAILED)
            throw std::bad_alloc();
        m_block = {mapped, Release{room}};
        m_start = use == Use::Dense ? startBeforeHugePages(mapped, bytes) : mapped;
        return;
    }
#endif
    constexpr std::size_t cacheLine = 64;
    std::size_t room = bytes + cacheLine;
    m_block.reset(std::calloc(room, 1));
    if (!m_block)
        throw std::bad_alloc();
    m_start = m_block.get();
    std::align(cacheLine, bytes, m_start, room);
}

void ZeroedMemory::Release::operator()(void* block) const
{
#ifdef __linux__
    if (mappedBytes > 0) {
        ::munmap(block, mappedBytes);
        return;
    }
#endif
    std::free(block);
}

} // namespace lifechain
