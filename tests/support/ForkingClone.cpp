#include <dlfcn.h>
#include <sched.h>

#include <cstdarg>

/// Qt starts a process with a `clone` that shares the parent's memory. ThreadSanitizer takes that for a fork,
/// and what it resets in the child leaves it blind in the parent. So under it, the child gets a copy.
extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    std::va_list rest;
    va_start(rest, argument);
    int* const descriptor = va_arg(rest, int*);
    va_end(rest);
    const auto next = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
    return next(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr, nullptr);
}
