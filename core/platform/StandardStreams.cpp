#include "core/platform/StandardStreams.h"

#include <QScopeGuard>

#include <iostream>

#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace lifechain {

bool isTerminal(Stream stream)
{
    return ::isatty(static_cast<int>(stream)) != 0;
}

Result<std::size_t> readStandardInput(std::span<std::uint8_t> buffer, bool oneLine, bool hidden,
                                      std::string_view question, std::stop_token stop)
{
    termios usual{};
    hidden = hidden && ::tcgetattr(STDIN_FILENO, &usual) == 0;
    if (hidden) {
        termios silent = usual;
        silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
        ::tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    }
    // The flush drops the rest of a paste, which the shell would otherwise run and keep in its history.
    const auto restore = qScopeGuard([&] {
        if (hidden) {
            ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
            std::cerr << '\n';
        }
    });
    std::cerr << question;

    // It polls, because a plain read would sleep through Ctrl+C.
    constexpr int pollMs = 100;
    std::size_t size = 0;
    for (pollfd input{STDIN_FILENO, POLLIN, 0}; size < buffer.size();) {
        if (stop.stop_requested())
            return fail(CommonError::Cancelled);
        if (::poll(&input, 1, pollMs) <= 0)
            continue;
        if (::read(STDIN_FILENO, &buffer[size], 1) != 1 || (oneLine && buffer[size] == '\n'))
            break;
        ++size;
    }
    return size;
}

} // namespace lifechain
