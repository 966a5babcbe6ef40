#pragma once

#include "core/base/Error.h"

namespace lifechain {

enum class CompilerError {
    NoNode,
    NotInstalled,
    TooLong = with<field::LimitKiB>(),
    NotText,
    Crashed = with<field::Reason>(),
    TimedOut = with<field::Seconds>(),
    RefusedAt = with<field::Line, field::Position, field::Reason>(),
    Refused = with<field::Reason>(),
    NoContract,
    NotAnArtifact,
    FalseArtifact,
    AbstractArtifact = with<field::Name>(),
    ForeignArtifact = with<field::Name>(),
    Unlinked,
    NotPublished = with<field::Contract>(),
    BadPublication,
    TooLongToPublish = with<field::LimitKiB>(),
    OtherCode = with<field::Contract>(),
    FolderNotEmpty = with<field::Path>(),
};

} // namespace lifechain
