#pragma once

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace lifechain {

/// Qt and oneTBB hand work to other threads behind locks that ThreadSanitizer cannot see. These tell it: all
/// that came before a `noteRelease` also comes before a later `noteAcquire`. In other builds they do nothing.
#ifdef __SANITIZE_THREAD__
inline char handoverToken;
inline void noteRelease()
{
    __tsan_release(&handoverToken);
}
inline void noteAcquire()
{
    __tsan_acquire(&handoverToken);
}
#else
inline void noteRelease() {}
inline void noteAcquire() {}
#endif

/// Wraps a function that a library will call on another thread, and makes those two notes for it.
template <typename Function>
struct HandedOver {
    struct Notes {
        Notes() = default;
        Notes(const Notes& /*other*/) { noteRelease(); }
        Notes& operator=(const Notes&) = delete;
        ~Notes() { noteAcquire(); }
    };

    void operator()()
    {
        noteAcquire();
        function();
        noteRelease();
    }

    Function function;
    /// The last member, so that it is copied after the function and destroyed before it.
    Notes notes{};
};

template <typename Function>
HandedOver(Function) -> HandedOver<Function>;

} // namespace lifechain
