#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lifechain::bench {

struct Measurement {
    /// User and system time of the whole process.
    double seconds = 0;
    double peakMebibytes = 0;
    /// Standard output and standard error.
    std::string output;
};

/// Runs a program to its end, using the file `scratch` for its output. Throws if it fails or hangs.
Measurement measure(std::vector<std::string> command, const std::filesystem::path& scratch);

} // namespace lifechain::bench
