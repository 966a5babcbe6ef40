#include "tests/bench/Measure.h"

#include <fstream>
#include <iterator>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lifechain::bench {

Measurement measure(std::vector<std::string> command, const std::filesystem::path& scratch)
{
    constexpr unsigned patienceSeconds = 600;
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    // A child's peak memory starts from its parent's present use with `fork`, but from its parent's
    // own peak with `posix_spawn`.
    const pid_t child = ::fork();
    if (child == 0) {
        const int output = ::open(scratch.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
        ::dup2(output, STDOUT_FILENO);
        ::dup2(output, STDERR_FILENO);
        ::alarm(patienceSeconds);
        ::execvp(arguments[0], arguments.data());
        std::perror(arguments[0]);
        ::_exit(1);
    }
    int status = 0;
    rusage usage{};
    const bool succeeded = child > 0 && ::wait4(child, &status, 0, &usage) == child && status == 0;

    std::ifstream file(scratch);
    std::string output(std::istreambuf_iterator<char>(file), {});
    if (!succeeded)
        throw std::runtime_error(command[0] + " failed or hung:\n" + output);
    const auto seconds = [](const timeval& time) { return time.tv_sec + time.tv_usec / 1e6; };
    return {seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss / 1024.0, std::move(output)};
}

} // namespace lifechain::bench
