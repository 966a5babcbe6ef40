#pragma once

#include <functional>
#include <memory>

namespace lifechain {

/// The threads that share an engine's steps. None is started until there is work worth sharing.
class Workers
{
public:
    /// At most this many, or one for each core if it is 0.
    explicit Workers(int threads);
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    int count() const { return m_count; }

    /// Calls `work` with each number below `count()`, and waits. A number goes to the same thread
    /// each time where it can, so that its cells stay in that core's cache.
    void share(const std::function<void(int)>& work);

private:
    class Team;

    int m_count;
    std::unique_ptr<Team> m_team;
};

} // namespace lifechain
