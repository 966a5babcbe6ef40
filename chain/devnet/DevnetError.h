#pragma once

#include "core/base/Error.h"

namespace lifechain {

enum class DevnetError {
    NoNode,
    NoNpm = with<field::Name>(),
    NoGanache,
    NoAnvil,
    InstallFailed = with<field::Reason, field::Name>(),
    FolderUnwritable = with<field::Path, field::Reason>(),
    FolderInUse = with<field::Path>(),
    FolderTooNew = with<field::Path>(),
    FolderDamaged = with<field::Path>(),
    ChainDamaged = with<field::Path>(),
    PortInUse = with<field::Port>(),
    DidNotStart = with<field::Reason>(),
    StartTimedOut = with<field::Seconds>(),
    Crashed = with<field::Reason>(),
    NotRunning,
};

} // namespace lifechain
