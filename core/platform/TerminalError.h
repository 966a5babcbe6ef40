#pragma once

namespace lifechain {

enum class WatchError {
    NotATerminal,
    NoKeyboard,
    UnusableTerminal, ///< 1: the value of TERM
};

} // namespace lifechain
