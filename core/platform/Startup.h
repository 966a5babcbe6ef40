#pragma once

namespace lifechain {

/// The first call of every program's `main`. It keeps the process's memory, which will hold keys, out of core
/// dumps, and keeps a standard stream that was closed from being taken for the next file that is opened.
void prepareProcess();

} // namespace lifechain
