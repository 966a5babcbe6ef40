#pragma once

#include "chain/codec/Bytes.h"
#include "core/base/Error.h"

namespace lifechain {

enum class RevertError {
    WithoutReason,
    Reason, ///< 1: the contract's own words
    Panic,  ///< 1: Solidity's panic code, in hex
    Custom, ///< 1: the error's selector
};

/// What the bytes that a contract reverted with say.
Error decodeRevert(ByteView data);

} // namespace lifechain
