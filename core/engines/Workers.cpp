#include "core/engines/Workers.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace lifechain {

struct Workers::Arena : tbb::task_arena {
    using task_arena::task_arena;
};

Workers::Workers(int threads)
    : m_count(std::min(threads > 0 ? threads : tbb::info::default_concurrency(), 64))
{
}

Workers::~Workers() = default;

void Workers::share(const std::function<void(int)>& work)
{
    if (!m_arena)
        m_arena = std::make_unique<Arena>(std::min(m_count, tbb::info::default_concurrency()));
    m_arena->execute([&] { tbb::parallel_for(0, m_count, work, tbb::static_partitioner()); });
}

} // namespace lifechain
