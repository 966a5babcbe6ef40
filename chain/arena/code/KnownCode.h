#pragma once

#include "chain/arena/ArenaError.h"
#include "chain/codec/Fingerprint.h"
#include "chain/rpc/Rpc.h"

namespace lifechain {

/// One of Lifechain's contracts or built-in strategies, as it was found on a chain.
struct KnownCode {
    QString contract;
    /// What its constructor filled in, by the variable's name.
    QMap<QString, Word> immutables;
};

/// Of the arena's contracts of every version, and of the built-in strategies.
const std::vector<Fingerprint>& arenaFingerprints();

/// Recognises deployed code of any version, byte for byte but for its immutables.
std::optional<KnownCode> recogniseCode(ByteView code);

// Both block, and fail with `ForeignCode`.
/// Checks the arena, the games that it clones, and its profiles if they are its own.
Result<> checkArenaCode(const Rpc& rpc, const Address& arena, std::stop_token stop);
/// Checks that the challenge is a clone of one of the games.
Result<> checkChallengeCode(const Rpc& rpc, const Address& challenge, std::stop_token stop);

} // namespace lifechain
