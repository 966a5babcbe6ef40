#pragma once

#include "chain/storage/Database.h"

namespace lifechain {

/// The journal's tables, and the migrations from earlier versions.
Database::Schema journalSchema();

} // namespace lifechain
