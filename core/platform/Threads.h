#pragma once

#include "core/base/HappensBefore.h"

#include <QThreadPool>

#include <memory>

namespace lifechain {

/// From any thread: runs `action` on the thread of `receiver`, in order, unless that is destroyed first.
template <typename Action>
void postTo(QObject* receiver, Action action)
{
    QMetaObject::invokeMethod(receiver, HandedOver{std::move(action)}, Qt::QueuedConnection);
}

/// Like make_shared, but Qt's thread pool frees the value, since a large pattern would stall the window.
template <typename T, typename... Arguments>
std::shared_ptr<T> makeFreedElsewhere(Arguments&&... arguments)
{
    return {new T(std::forward<Arguments>(arguments)...),
            [](T* value) { QThreadPool::globalInstance()->start(HandedOver{[value] { delete value; }}); }};
}

} // namespace lifechain
