#pragma once

#include "core/base/Result.h"

namespace lifechain {

/// What a failure of `eth_sendRawTransaction` says about the transaction.
enum class SendFailure {
    AlreadyHeld,
    /// A transaction with its nonce is mined or waiting. That may be this very one.
    NonceTaken,
    /// A gateway may time out or break down after the node behind it has taken the transaction.
    Unclear,
    /// The node turned it away. Any words that are not known count as this.
    Refused,
};

SendFailure classifySendFailure(const Error& error);

/// `ChainError::Refused`, caused by the node's own words. A failure that is no node's answer stays as it is.
Error explainRefusal(const Error& error);

} // namespace lifechain
