#pragma once

#include "app/arena/model/Route.h"
#include "chain/arena/Arena.h"

namespace lifechain {

struct ReadChallenge {
    Challenge contract;
    ChallengeState state;
};

/// All that one page shows of the chain. It never changes once it has been read.
struct ArenaPageData {
    /// A strategy's page looks for its battles in so many of the newest challenges.
    static constexpr int mostChallengesSearched = 30;

    Route place;
    /// Nothing while the chain has none that is known.
    std::optional<Arena> arena;
    /// It came from a link, and is not the one that is remembered for the chain.
    bool isVisit = false;
    ArenaState state;
    /// The profile that the user acts as, while the account owns it.
    std::optional<Profile> me;
    std::vector<Profile> owned;

    /// Why the place cannot be shown. What follows is then incomplete.
    std::optional<Error> problem;
    /// The challenge of a challenge's or a battle's page; for a strategy, those that it may be in.
    std::vector<std::shared_ptr<const ReadChallenge>> challenges;
    std::shared_ptr<const Battle> battle;
    std::optional<CommentSubject> subject;
    std::vector<ArenaComment> comments;
    Profile profile;
    Follows follows;

    const ListedStrategy* strategyAt(const Address& bot) const;
    const ChallengeSummary* challengeAt(const Address& address) const;
    Profile profileOf(ProfileId id) const;
};

using PageDataPtr = std::shared_ptr<const ArenaPageData>;

struct PageRequest {
    Connection connection;
    Route place;
    /// In place of the chain's own arena.
    std::optional<Address> visited;
    std::optional<Address> account;
    /// What the account has chosen to act as, each as "ARENA:NUMBER", latest first.
    QStringList chosenProfiles;
    /// What has not changed since is not asked for again.
    PageDataPtr earlier;
};

/// Blocks.
Result<PageDataPtr> readPageData(const PageRequest& request, std::stop_token stop);

} // namespace lifechain
