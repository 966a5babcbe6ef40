#include "core/platform/Startup.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace lifechain {

void prepareProcess()
{
    // Unlike a core size limit of 0, this also holds where dumps are piped to a crash reporter, and programs
    // that we start do not inherit it.
    ::prctl(PR_SET_DUMPABLE, 0);

    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        // `open` takes the lowest free number. Opened the wrong way round, the stream still fails when used.
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

} // namespace lifechain
