#pragma once

#include <span>
#include <string_view>

namespace lifechain {

struct NamedRule {
    std::string_view name;
    /// In canonical form.
    std::string_view notation;
};

/// Well-known rules, Life first. Where a rule has two names, the usual one comes first.
std::span<const NamedRule> namedRules();

} // namespace lifechain
