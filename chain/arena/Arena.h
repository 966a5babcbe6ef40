#pragma once

#include "chain/arena/Challenge.h"

#include <QDateTime>

namespace lifechain {

/// A strategy that its owner has listed, or registered for any challenge.
struct ListedStrategy {
    Address bot;
    QString name;
    ProfileId owner = 0;
    Game game = Game::Dilemma;
};

/// All that an arena lists, oldest first.
struct ArenaState {
    std::vector<ChallengeSummary> challenges;
    std::vector<ListedStrategy> strategies;
    /// The profiles of the challenges' and strategies' owners.
    ProfileMap profiles;
    std::uint64_t block = 0;
};

/// What a comment is about: a challenge, a listed strategy, a challenge's played match, or a world.
struct CommentSubject {
    Address contract;
    std::optional<int> match;
    bool isWorld = false;

    bool operator==(const CommentSubject&) const = default;
};

struct ArenaComment {
    Profile author;
    /// The timestamp of the comment's block.
    QDateTime time;
    /// Untrusted text, not sanitised.
    QString text;
};

struct Follows {
    std::vector<Profile> following;
    std::vector<Profile> followers;
};

/// Client of the contract that creates and lists challenges, and keeps strategies, follows and comments.
/// Calls block. It is immutable and cheap to copy, like its Connection.
class Arena
{
public:
    /// In bytes of UTF-8.
    static constexpr int longestName = 64;
    static constexpr int longestComment = 1'000;

    /// Compares its code with Lifechain's own. Fails with `NoContract`, `NotAnArena`, `TooNew` or
    /// `ForeignCode`.
    static Result<Arena> open(const Connection& connection, const Address& address,
                              std::stop_token stop = {});

    const Address& address() const { return m_contract.address; }
    const ArenaContract& contract() const { return m_contract; }
    int version() const { return m_version; }
    const Profiles& profiles() const { return m_profiles; }

    Result<ArenaState> read(const Monitor& monitor = {}) const;
    /// Oldest first.
    Result<std::vector<ArenaComment>> comments(const CommentSubject& subject,
                                               std::stop_token stop = {}) const;
    Result<Follows> follows(ProfileId profile, std::stop_token stop = {}) const;

    /// Its profile is 0 unless it is listed.
    Result<ListedStrategy> listingOf(const Address& bot, std::stop_token stop = {}) const;
    /// What `publishSource` was last given for the strategy, or nothing. It is untrusted.
    Result<Bytes> publishedSource(const Address& bot, std::stop_token stop = {}) const;

    // The calls below must be sent by the profile's owner.
    Result<Call> createChallenge(ProfileId owner, const QString& name, const ChallengeRules& rules) const;
    /// Lists a deployed strategy under the profile that it names. `Challenge::enter` does so too.
    Call listStrategy(const Address& bot) const;
    Result<Call> publishSource(const Address& bot, ByteView source) const;
    Result<Call> comment(ProfileId author, const CommentSubject& subject, const QString& text) const;
    Call follow(ProfileId follower, ProfileId followed, bool follows = true) const;
    /// Like `follow`, but returns nullopt if the call would change nothing.
    Result<std::optional<Call>> followIfNeeded(ProfileId follower, ProfileId followed, bool follows,
                                               std::stop_token stop = {}) const;

    Result<Address> challengeCreatedIn(const Receipt& receipt) const;

private:
    Arena(ArenaContract contract, int version, Profiles profiles);

    ArenaContract m_contract;
    int m_version;
    Profiles m_profiles;
};

/// The rules with the limits that a challenge has unless its creator says otherwise: none on a local chain or
/// in an arena of version 1, and elsewhere a closing time and a few entries for each profile.
ChallengeRules withUsualLimits(ChallengeRules rules, const Network& network, int arenaVersion);

/// The name of a challenge or a strategy, trimmed. Fails with `BadName` if it is empty or too long.
Result<QString> cleanArenaName(const QString& typed);
/// The trimmed comment. Fails with `BadComment` if it is empty or too long.
Result<QString> cleanComment(const QString& typed);

Result<Address> deployedIn(const Receipt& receipt, const Network& network);

} // namespace lifechain
