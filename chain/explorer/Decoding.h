#pragma once

#include "chain/rpc/Rpc.h"

namespace lifechain {

/// A function's call or an event, by the names in its ABI.
struct Decoded {
    QString name;
    /// Each argument's name, and its value as untrusted text.
    std::vector<std::pair<QString, QString>> arguments;

    /// As in "step(generations: 5)".
    QString toString() const;
};

/// A revert's data as one of that ABI's errors. Arguments that are cut short are left out.
std::optional<Decoded> decodeError(const QJsonArray& abi, ByteView data);

// Both try the ABIs of all Lifechain's contracts. Any contract can imitate those, so check its code first.

std::optional<Decoded> decodeCall(ByteView data);
std::optional<Decoded> decodeEvent(const EventLog& log);

} // namespace lifechain
