#include "app/text/errors/Wording.h"

#include "core/platform/TerminalError.h"

namespace lifechain {

QString Wording::of(TerminalError code)
{
    switch (code) {
    case TerminalError::NotATerminal:
        return tr(
            "“watch” draws on a terminal, and the standard output is not one. “run” prints a pattern or "
            "saves a picture of it.");
    case TerminalError::NoKeyboard:
        return tr("“watch” takes keys from the terminal, and there is none to read from.");
    case TerminalError::UnusableTerminal:
        return tr(
            "TERM is “%1”, which names no terminal that can draw. Set it to one such as xterm-256color.");
    }
    return {};
}

} // namespace lifechain
