#pragma once

#include "core/base/Monitor.h"
#include "core/pattern/Pattern.h"

#include <iosfwd>

/// The autosave's format, which `docs/reference/stored-data.md` lays out. It holds a pattern as it lies in
/// memory, so it costs little more than a copy, and any pattern that can be open fits it. For the same reason
/// reading has no limits, and is only for files that Lifechain wrote for itself.
namespace lifechain {

inline constexpr int snapshotVersion = 3;

Result<> writeSnapshot(const Pattern& pattern, std::ostream& out, const Monitor& monitor = {});
/// Also reads versions 1 and 2, which are pattern files, bare and in gzip. `in` must be able to seek.
Result<Pattern> readSnapshot(std::istream& in, const Monitor& monitor = {});

/// Whether `readSnapshot` failed because the data is damaged, so that a retry cannot succeed.
bool isDamagedSnapshot(const Error& failure);

} // namespace lifechain
