#pragma once

#include "chain/storage/Database.h"

namespace lifechain {

/// The journal's tables, and how those of an earlier version become them.
Database::Schema journalSchema();

} // namespace lifechain
