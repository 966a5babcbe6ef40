#pragma once

#include <QString>

#include <optional>

namespace lifechain {

/// A state's name in a built-in rule, in the language in use. Returns nullopt if the name is not one of ours.
std::optional<QString> builtInStateName(const QString& english);

} // namespace lifechain
