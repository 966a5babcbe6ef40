#pragma once

#include "chain/arena/Profiles.h"

namespace lifechain {

/// A page of the Arena tab.
struct Route {
    enum class Kind { Home, Challenge, Strategy, Battle, Profile, Editor, Sparring, Duel, Source, World };

    Kind kind = Kind::Home;
    /// The challenge, the strategy or the world. For a battle, its challenge.
    Address subject;
    /// A battle's strategies.
    std::array<Address, 2> rivals;
    ProfileId profile = 0;
    /// The index of a sparring match in the editor.
    int bout = 0;

    static Route ofChallenge(const Address& challenge) { return {Kind::Challenge, challenge}; }
    static Route ofStrategy(const Address& bot) { return {Kind::Strategy, bot}; }
    static Route ofWorld(const Address& world) { return {Kind::World, world}; }
    static Route ofProfile(ProfileId id) { return {.kind = Kind::Profile, .profile = id}; }
    static Route ofBattle(const Address& challenge, const Address& one, const Address& other)
    {
        return {Kind::Battle, challenge, {one, other}};
    }

    bool operator==(const Route&) const = default;
};

} // namespace lifechain
