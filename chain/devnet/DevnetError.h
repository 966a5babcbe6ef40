#pragma once

namespace lifechain {

enum class DevnetError {
    NoNode,
    NoNpm, ///< 1: the package
    NoGanache,
    InstallFailed,    ///< 1: the end of npm's output; 2: the package
    FolderUnwritable, ///< 1: the folder; 2: the system's reason
    FolderInUse,      ///< 1: the folder
    FolderTooNew,     ///< 1: the folder
    FolderDamaged,    ///< 1: the file that cannot be understood
    PortInUse,        ///< 1: the port
    DidNotStart,      ///< 1: the end of Ganache's output
    StartTimedOut,    ///< 1: seconds
    Crashed,          ///< 1: the end of Ganache's output
    NotRunning,
};

} // namespace lifechain
