#pragma once

#include "chain/rpc/Rpc.h"

namespace lifechain {

/// What the user asked for, in a form that is the same in the window, on the command line and in every
/// language. The journal stores it, to recognise a repeated order.
struct OrderKey {
    /// Stored as numbers, so add only at the end.
    enum class Kind { None, Call, Sweep, Jump, Keeper, Matches, Demonstration, Arena };

    Kind kind = Kind::None;
    /// The recipient, world or challenge. Zero for a deployment.
    Address target;
    /// The generations of a jump, or the hash of a call's value and data.
    BigInt argument;

    static OrderKey ofCall(const Call& call)
    {
        Bytes content;
        append(content, toWord(call.value.amount));
        append(content, call.data);
        return {Kind::Call, call.to.value_or(Address()), fromBigEndian(keccak(content))};
    }

    bool operator==(const OrderKey&) const = default;
};

} // namespace lifechain
