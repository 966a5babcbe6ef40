#pragma once

#include "core/analysis/soup/SoupSearch.h"
#include "core/formats/Formats.h"

#include <QJsonObject>

namespace lifechain {

/// Detail 1 is the file's path.
enum class SearchFileError {
    NotASearch,
    TooNew,    ///< 2: its version
    Damaged,   ///< 2: the key
    NotMerged, ///< The error's cause gives the reason.
};

/// Usage errors of the analysis commands.
enum class AnalysisUsageError {
    NothingToCount,
    OneFileOnly,
    NotWith,           ///< 1, 2: the options
    Needs,             ///< 1: an option; 2: the one that it needs
    SearchIsNoPattern, ///< 1: the path
};

/// What `census --json` prints, which is also the file of a shard or of a search to be resumed.
QJsonObject searchAsJson(const analysis::SoupSearch& search);

/// Blocks; any thread may call it. The path may be `-`. Several shards, one on each line, are merged.
Result<analysis::SoupSearch> readSearchFile(const QString& path);
/// Blocks; any thread may call it. A failure leaves any existing file intact.
Result<> writeSearchFile(const analysis::SoupSearch& search, const QString& path);

/// Blocks; any thread may call it. The header may name any rule, even an unknown one. The path may be `-`.
Result<LoadedPattern> readFrameFile(const QString& path, const Monitor& monitor = {});

} // namespace lifechain
