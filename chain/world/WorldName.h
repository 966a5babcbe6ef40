#pragma once

#include "chain/world/World.h"

namespace lifechain {

/// In bytes of UTF-8.
inline constexpr int longestWorldName = 64;

/// A typed name without spare spaces. Fails with `BadName` if it is too long or has control characters.
Result<QString> cleanWorldName(const QString& typed);

/// A name from the chain, where anyone may have written anything, as one line that is safe to show.
QString shownWorldName(ByteView stored);

/// Only the owner may send this. An empty name takes the world out of the gallery.
Result<Call> nameWorld(const World& world, const QString& name);

} // namespace lifechain
