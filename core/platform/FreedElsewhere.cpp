#include "core/platform/FreedElsewhere.h"

#include <QThreadPool>

#include <mutex>
#include <vector>

namespace lifechain {

void releaseElsewhere(std::shared_ptr<const void> value)
{
    // The task carries nothing itself, because ThreadSanitizer cannot see the pool's own lock.
    // The list is never destroyed, because the pool may outlive it.
    static std::mutex mutex;
    static auto& unwanted = *new std::vector<std::shared_ptr<const void>>;
    {
        const std::scoped_lock lock(mutex);
        unwanted.push_back(std::move(value));
    }
    QThreadPool::globalInstance()->start([] {
        std::vector<std::shared_ptr<const void>> taken;
        const std::scoped_lock lock(mutex);
        taken.swap(unwanted);
    });
}

} // namespace lifechain
