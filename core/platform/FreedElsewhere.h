#pragma once

#include <memory>

namespace lifechain {

/// Lets go of it on a thread of Qt's pool.
void releaseElsewhere(std::shared_ptr<const void> value);

/// Like make_shared, but whoever lets go last has the value freed on another thread. Freeing a
/// large pattern takes long enough to stall the window.
template <typename T, typename... Arguments>
std::shared_ptr<T> makeFreedElsewhere(Arguments&&... arguments)
{
    return {new T(std::forward<Arguments>(arguments)...),
            [](T* value) { releaseElsewhere(std::shared_ptr<T>(value)); }};
}

} // namespace lifechain
