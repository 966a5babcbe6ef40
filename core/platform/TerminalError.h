#pragma once

namespace lifechain {

enum class TerminalError {
    NotATerminal,
    NoKeyboard,
    UnusableTerminal, ///< 1: the value of TERM
};

} // namespace lifechain
