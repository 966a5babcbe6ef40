#include "app/cli/framework/Prompt.h"

#include <QScopeGuard>

#include <iostream>

#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace lifechain::cli {
namespace {

/// Polls, because a plain read would sleep through Ctrl+C, and reads past every buffer but the Secret's.
Result<Secret> readInput(bool oneLine, std::stop_token stop)
{
    constexpr int glanceMs = 100;
    Secret buffer(4096);
    std::size_t size = 0;
    for (pollfd input{STDIN_FILENO, POLLIN, 0}; size < buffer.bytes().size();) {
        if (stop.stop_requested())
            return fail(CommonError::Cancelled);
        if (::poll(&input, 1, glanceMs) <= 0)
            continue;
        if (::read(STDIN_FILENO, &buffer.writableBytes()[size], 1) != 1 ||
            (oneLine && buffer.bytes()[size] == '\n'))
            break;
        ++size;
    }
    return Secret(buffer.bytes().first(size));
}

} // namespace

bool hasTerminal()
{
    return ::isatty(STDIN_FILENO) != 0;
}

Result<QString> askLine(const QString& question, std::stop_token stop)
{
    std::cerr << question.toStdString() << ' ';
    const auto line = readInput(true, stop);
    LIFECHAIN_CHECK(line);
    return QString::fromUtf8(charsOf(line->bytes())).trimmed().toLower();
}

Result<Secret> askSecret(const QString& question, std::stop_token stop)
{
    termios usual{};
    if (::tcgetattr(STDIN_FILENO, &usual) != 0)
        return readInput(false, stop);
    termios silent = usual;
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    // The flush drops the rest of a paste, which the shell would otherwise run and keep in its history.
    const auto restore = qScopeGuard([&usual] {
        ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
        std::cerr << '\n';
    });
    std::cerr << question.toStdString() << ' ';
    return readInput(true, stop);
}

} // namespace lifechain::cli
