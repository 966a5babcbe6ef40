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
    NotMerged, ///< The cause says why.
};

/// Ways to ask the command line for an analysis that make no sense.
enum class AnalysisUsageError {
    NothingToCount,
    OneFileOnly,
    NotWith,           ///< 1, 2: the options
    Needs,             ///< 1: an option; 2: the one that it needs
    SearchIsNoPattern, ///< 1: the path
};

/// What `census --json` prints, which is also the file of a shard or of a search to be resumed.
QJsonObject searchAsJson(const analysis::SoupSearch& search);

// These block, and may be called on any thread.

/// The path may be `-`. A file may hold several shards, one on each line, and they are merged.
Result<analysis::SoupSearch> readSearchFile(const QString& path);
/// A failure leaves any old file whole.
Result<> writeSearchFile(const analysis::SoupSearch& search, const QString& path);

/// A frame to learn from, whose header may name any rule, even one that does not exist. The path may be `-`.
Result<LoadedPattern> readFrameFile(const QString& path, const Monitor& monitor = {});

} // namespace lifechain
