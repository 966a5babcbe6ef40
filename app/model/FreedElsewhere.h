#pragma once

#include <QThreadPool>

#include <memory>

namespace lifechain {

/// Like make_shared, but whoever lets go last has the value freed on another thread. Freeing a
/// large pattern takes long enough to stall the window.
template <typename T, typename... Arguments>
std::shared_ptr<T> makeFreedElsewhere(Arguments&&... arguments)
{
    return {new T(std::forward<Arguments>(arguments)...),
            [](T* value) { QThreadPool::globalInstance()->start([value] { delete value; }); }};
}

} // namespace lifechain
