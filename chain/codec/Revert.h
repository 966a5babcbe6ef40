#pragma once

#include "chain/codec/Bytes.h"
#include "core/base/Error.h"

namespace lifechain {

enum class RevertError {
    WithoutReason,
    Reason, ///< 1: the contract's reason string
    Panic,  ///< 1: Solidity's panic code, in hex
    Custom, ///< 1: the error's selector
};

/// Turns a contract's revert data into a `RevertError`.
Error decodeRevert(ByteView data);

} // namespace lifechain
