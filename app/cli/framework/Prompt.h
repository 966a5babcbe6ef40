#pragma once

#include "chain/wallet/Secret.h"
#include "core/base/Result.h"

#include <stop_token>

/// Questions on standard error, answered on standard input. Ctrl+C ends each with `Cancelled`.
namespace lifechain::cli {

bool hasTerminal();

/// One line, trimmed and in lower case.
Result<QString> askLine(const QString& question, std::stop_token stop);
/// One line without echo from a terminal, and otherwise all of standard input.
Result<Secret> askSecret(const QString& question, std::stop_token stop);

} // namespace lifechain::cli
