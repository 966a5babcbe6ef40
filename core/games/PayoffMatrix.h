#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lifechain {

/// What each strategy of a game earns against each, itself included.
struct PayoffMatrix {
    /// UTF-8, and possibly empty.
    std::vector<std::string> names;
    /// A row for each strategy, of what it earns.
    std::vector<std::int64_t> payoffs;

    int strategies() const { return static_cast<int>(names.size()); }
    std::int64_t earned(int own, int other) const { return payoffs[own * names.size() + other]; }

    bool operator==(const PayoffMatrix&) const = default;
};

} // namespace lifechain
