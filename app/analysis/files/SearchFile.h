#pragma once

#include "core/analysis/soup/SoupSearch.h"

#include <QJsonObject>

namespace lifechain {

enum class SearchFileError {
    NotASearch = with<field::Path>(),
    TooNew = with<field::Path, field::Version>(),
    Damaged = with<field::Path, field::Name>(),
    NotMerged = with<field::Path>(), ///< The error's cause gives the reason.
};

/// What `census --json` prints, which is also the file of a shard or of a search to be resumed.
QJsonObject searchAsJson(const analysis::SoupSearch& search);

/// Blocks; any thread may call it. The path may be `-`. Several shards, one on each line, are merged.
Result<analysis::SoupSearch> readSearchFile(const QString& path);
/// The same for all the shards in several files. There must be at least one path.
Result<analysis::SoupSearch> readSearchFiles(const QStringList& paths);
/// Blocks; any thread may call it. A failure leaves any existing file intact.
Result<> writeSearchFile(const analysis::SoupSearch& search, const QString& path);

} // namespace lifechain
