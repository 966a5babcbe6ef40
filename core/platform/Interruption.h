#pragma once

#include <QtGlobal>

#include <stop_token>
#include <thread>

namespace lifechain {

/// While it lives, Ctrl+C or SIGTERM requests a stop, and a second one ends the program at once.
/// Its end requests a stop too. Stop callbacks run on a thread of its own. At most one may exist.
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
