#pragma once

#include "chain/arena/ArenaError.h"
#include "chain/rpc/Rpc.h"

#include <QMap>

namespace lifechain {

/// One of Lifechain's contracts or built-in strategies, as it was found on a chain.
struct KnownCode {
    QString contract;
    /// What its constructor filled in, by the variable's name.
    QMap<QString, Word> immutables;
};

/// The code with zeros in the 32 bytes at each of these places. Each is the argument of a PUSH32, so its
/// value is never run as code.
Bytes withoutImmutables(ByteView code, std::span<const int> places);

/// Recognises deployed code of any version, byte for byte but for its immutables.
std::optional<KnownCode> recogniseCode(ByteView code);

// Both block, and fail with `ForeignCode`.
/// Checks the arena, the games that it clones, and its profiles if they are its own.
Result<> checkArenaCode(const Rpc& rpc, const Address& arena, std::stop_token stop);
/// Checks that the challenge is a clone of one of the games.
Result<> checkChallengeCode(const Rpc& rpc, const Address& challenge, std::stop_token stop);

} // namespace lifechain
