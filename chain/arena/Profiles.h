#pragma once

#include "chain/arena/ArenaContract.h"

#include <map>

namespace lifechain {

/// A token id in the profile registry. 0 means no profile.
using ProfileId = std::uint64_t;

struct Profile {
    ProfileId id = 0;
    /// Zero if the token has been burnt.
    Address owner;
    /// Untrusted, and possibly empty or unprintable. A Lens handle has the form "lens/@name".
    QString handle;

    /// The handle, or else "#" and the number.
    QString label() const;
};

using ProfileMap = std::map<ProfileId, Profile>;

/// Lens V2's contracts on one chain. An arena of version 1 may have its profiles there.
struct LensContracts {
    Address hub;
    Address handles;
    Address handleRegistry;

    /// Known for Polygon and Amoy only.
    static std::optional<LensContracts> on(std::uint64_t chainId);
};

/// An arena's registry of profiles: its own, or in version 1 another ERC-721 contract such as LensHub. Calls
/// block. It is immutable and cheap to copy.
class Profiles
{
public:
    static constexpr int longestHandle = 31;

    enum class Kind { Own, Lens, Other };

    static Result<Profiles> ofArena(const Connection& connection, const Address& arena, std::stop_token stop);

    /// Trims it, drops a leading "@" or "lens/" and lowers its case. What is left must be 1 to 31 of
    /// a–z, 0–9, "-" and "_", or it is `BadHandle`.
    static Result<QString> cleanHandle(const QString& typed);

    const Address& address() const { return m_registry.address; }
    Kind kind() const { return m_kind; }

    /// One entry for each id, whether or not the profile still exists.
    Result<ProfileMap> describe(std::vector<ProfileId> ids, std::stop_token stop = {}) const;
    /// Looks up a handle, or a number as in "#5". Returns nullopt if there is no such profile.
    Result<std::optional<Profile>> find(const QString& typed, std::stop_token stop = {}) const;
    /// Oldest first. Always empty for a foreign registry such as Lens, where the user must name a profile.
    Result<std::vector<Profile>> ownedBy(const Address& account, std::stop_token stop = {}) const;

    /// Creates a profile for the sender. Fails with `ForeignProfiles` unless the registry is our own.
    Result<Call> create(const QString& handle) const;

private:
    Profiles(const Connection& connection, const Address& registry, bool isOwn);

    Result<Profile> describeForeign(ProfileId id, std::stop_token stop) const;
    Result<QString> lensHandleOf(ProfileId id, std::stop_token stop) const;
    Result<ProfileId> idOf(const QString& handle, std::stop_token stop) const;

    ArenaContract m_registry;
    std::optional<LensContracts> m_lens;
    Kind m_kind = Kind::Own;
};

} // namespace lifechain
