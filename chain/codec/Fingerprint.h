#pragma once

#include "chain/codec/Bytes.h"

#include <QMap>

namespace lifechain {

/// What tells a contract's deployed code from any other, whatever its constructor filled in.
struct Fingerprint {
    using Immutables = QMap<QString, Word>;

    /// Reads what `compile.js` writes: one JSON object a line.
    static std::vector<Fingerprint> parseAll(const QByteArray& lines);

    /// The offsets of all its immutables, in ascending order.
    std::vector<int> places() const;
    /// The values of the immutables, if the code is this contract's byte for byte but for them.
    std::optional<Immutables> match(ByteView code) const;

    QString contract;
    int length = 0;
    /// Of the code with zeros for its immutables.
    Bytes sha256;
    QMap<QString, std::vector<int>> immutables;
};

/// The code with zeros in the 32 bytes at each of these places. Each is the argument of a PUSH32, so its
/// value is never run as code.
Bytes withoutImmutables(ByteView code, std::span<const int> places);

} // namespace lifechain
