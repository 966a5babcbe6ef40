#pragma once

#include "chain/arena/Arena.h"

namespace lifechain {

/// Something that a profile did.
struct NewsItem {
    /// In the order of `Activity.sol`.
    enum class Action { CreatedChallenge, ListedStrategy, Commented, FollowedProfile, FollowedSubject };

    Profile actor;
    Action action = Action::Commented;
    QDateTime time;
    /// The challenge, strategy or world. Unused for `FollowedProfile`.
    CommentSubject subject;
    Profile followed;
    /// A comment's untrusted text.
    QString text;
};

/// What version 2 adds to an arena's forum: followers of worlds and challenges, news, and links to Lens. In
/// version 1 its lists are empty, and its calls fail with `NeedsNewArena`. Calls block.
class Community
{
public:
    /// News comes from the first so many profiles and contracts that a profile follows.
    static constexpr std::uint64_t mostSources = 200;

    explicit Community(Arena arena);

    Result<std::vector<Profile>> followersOf(const Address& subject, std::stop_token stop = {}) const;
    /// The worlds and challenges that the profile follows.
    Result<std::vector<Address>> subjectsOf(ProfileId profile, std::stop_token stop = {}) const;
    /// The last ten actions of each profile that it follows, and the last ten comments of others on each
    /// contract. Newest first.
    Result<std::vector<NewsItem>> newsFor(ProfileId profile, std::stop_token stop = {}) const;
    /// The Lens account that each profile's present owner has chosen, if any. It is only a claim until
    /// `checkLensClaims` bears it out.
    Result<std::map<ProfileId, Address>> lensAccounts(const std::vector<ProfileId>& profiles,
                                                      std::stop_token stop = {}) const;

    /// Returns nullopt if the call would change nothing.
    Result<std::optional<Call>> follow(ProfileId follower, const Address& subject, bool follows,
                                       std::stop_token stop = {}) const;
    /// Pass nullopt to remove the link.
    Result<Call> linkLens(ProfileId profile, const std::optional<Address>& account) const;
    Result<> checkVersion() const;

private:
    Result<AbiValues> list(std::string_view counter, std::string_view pager, const AbiValue& key,
                           std::string_view results, std::uint64_t pageSize, std::uint64_t most,
                           std::stop_token stop) const;

    Arena m_arena;
};

} // namespace lifechain
