#pragma once

#include "chain/codec/Address.h"

namespace lifechain {

enum class LinkError {
    NotALink,
    Malformed,
    TooNew = with<field::Text>(),
    BadAddress, ///< The cause says why.
    OtherChain = with<field::Name, field::OtherName>(),
    OtherArena = with<field::Arena>(),
    WrongKind = with<field::Option>(),
    WrongChain = with<field::Name, field::OtherName>(),
};

/// Names something on a chain, and nothing else: there is no place in it for a node or a transaction.
///
///     lifechain://v1/CHAIN/world/WORLD
///     lifechain://v1/CHAIN/arena/ARENA/challenge/CHALLENGE
///     lifechain://v1/CHAIN/arena/ARENA/strategy/STRATEGY
///     lifechain://v1/CHAIN/arena/ARENA/battle/CHALLENGE/STRATEGY/STRATEGY
///     lifechain://v1/CHAIN/arena/ARENA/profile/NUMBER
struct Link {
    enum class Kind { World, Challenge, Strategy, Battle, Profile };

    Kind kind = Kind::World;
    std::uint64_t chainId = 0;
    /// Unused in a link to a world.
    Address arena;
    /// The world, the challenge or the strategy. For a battle, its challenge.
    Address subject;
    /// A battle's strategies.
    std::array<Address, 2> rivals;
    BigInt profile;

    /// Whether the text looks like a link, valid or not.
    static bool resembles(QStringView text);
    /// Ignores what mail and chat add: surrounding spaces, quotes or brackets, a full stop, a line break.
    static Result<Link> parse(QStringView text);
    QString toString() const;

    bool operator==(const Link&) const = default;
};

} // namespace lifechain
