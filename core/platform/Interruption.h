#pragma once

#include <QtGlobal>

#include <stop_token>
#include <thread>

namespace lifechain {

/// While it exists, Ctrl+C or SIGTERM requests a stop, and a second one ends the program at once. Destroying
/// it requests a stop too. Stop callbacks run on its own thread. At most one may exist.
class Interruption
{
public:
    Interruption();
    ~Interruption();
    Q_DISABLE_COPY_MOVE(Interruption)

    std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::thread m_listener;
};

} // namespace lifechain
