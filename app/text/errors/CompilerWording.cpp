#include "app/text/errors/Wording.h"
#include "chain/arena/Compiler.h"

namespace lifechain {

QString Wording::of(CompilerError code)
{
    switch (code) {
    case CompilerError::NoNode:
        return tr("Compiling Solidity needs Node.js 18 or later, which is not installed.");
    case CompilerError::NotInstalled:
        return tr("Compiling Solidity needs solc, which is not installed.");
    case CompilerError::TooLong:
        return tr("The source is longer than %1 KiB.");
    case CompilerError::NotText:
        return tr("That is not Solidity source: it is not text.");
    case CompilerError::Crashed:
        return tr("The Solidity compiler ended unexpectedly: %1");
    case CompilerError::TimedOut:
        return tr("The Solidity compiler had not finished after %1 s.");
    case CompilerError::Refused:
        return tr("The source does not compile: %3");
    case CompilerError::RefusedAt:
        return tr("The source does not compile. Line %1, column %2: %3");
    case CompilerError::NoContract:
        return tr("The source holds no contract that can be deployed.");
    }
    return {};
}

} // namespace lifechain
