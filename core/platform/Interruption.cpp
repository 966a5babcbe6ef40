#include "core/platform/Interruption.h"

#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace lifechain {
namespace {

/// A signal handler may do little more than write to a pipe. Blocking the signals and waiting for
/// them would be simpler, but child processes would inherit the block.
std::array<int, 2> signalPipe{-1, -1};

void writeToSignalPipe(int /*signal*/)
{
    const int savedErrno = errno;
    [[maybe_unused]] const auto written = ::write(signalPipe[1], "!", 1);
    errno = savedErrno;
}

void handleStopSignals(void (*handler)(int))
{
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART | SA_RESETHAND;
    for (const int signal : {SIGINT, SIGTERM})
        ::sigaction(signal, &action, nullptr);
}

} // namespace

Interruption::Interruption()
{
    if (::pipe(signalPipe.data()) != 0)
        return;
    for (const int end : signalPipe)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    m_listener = std::thread([this] {
        char byte = 0;
        if (::read(signalPipe[0], &byte, 1) == 1)
            m_source.request_stop();
    });
    handleStopSignals(writeToSignalPipe);
}

Interruption::~Interruption()
{
    if (!m_listener.joinable())
        return;
    handleStopSignals(SIG_DFL);
    writeToSignalPipe(0);
    m_listener.join();
    for (const int end : signalPipe)
        ::close(end);
}

} // namespace lifechain
