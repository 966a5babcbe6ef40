#pragma once

#include "chain/arena/Challenge.h"
#include "core/games/Evolution.h"

// RFC 4180 in UTF-8, with a header row. Names lose their control characters, and one that a spreadsheet
// would take for a formula gets an apostrophe in front.

namespace lifechain {

/// Columns: rank, bot, name, owner, score, played, faults.
QByteArray standingsCsv(const ChallengeState& state);
/// Played matches. Columns: match, a, name_a, b, name_b, score_a, score_b, faults_a, faults_b, block.
QByteArray matchesCsv(const ChallengeState& state);
/// Runs the evolution into a file, and returns the last shares. Columns: generation, and each strategy's
/// name.
Result<std::vector<double>> writeSharesCsv(const Evolution& evolution, const PayoffMatrix& matrix,
                                           const QString& path, const Monitor& monitor);

} // namespace lifechain
