#include "core/platform/System.h"

#include <cerrno>

#include <fcntl.h>
#include <unistd.h>

namespace lifechain {

std::error_code syncFolderOf(const std::filesystem::path& file)
{
    std::error_code ignored;
    const auto folder = std::filesystem::canonical(file, ignored).parent_path();
    const int handle = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    // A folder that may be written but not listed cannot be synced, nor can those of some file systems.
    if (handle < 0)
        return {};
    const int failure = ::fsync(handle) == 0 || errno == EINVAL ? 0 : errno;
    ::close(handle);
    return {failure, std::generic_category()};
}

} // namespace lifechain
