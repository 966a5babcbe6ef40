#pragma once

#include <filesystem>

namespace lifechain {

/// A file that was made or renamed survives a power cut only once the folder that lists it is on the disk
/// too. This waits for that, and gives the disk's failure if there is one.
std::error_code syncFolderOf(const std::filesystem::path& file);

} // namespace lifechain
