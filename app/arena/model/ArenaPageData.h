#pragma once

#include "app/arena/model/Route.h"
#include "chain/arena/Community.h"
#include "chain/arena/code/StrategyFlags.h"
#include "chain/arena/source/PublishedSource.h"
#include "chain/arena/sparring/Bout.h"
#include "chain/lens/LensAccounts.h"

namespace lifechain {

struct ReadChallenge {
    Challenge contract;
    ChallengeState state;
};

/// An immutable snapshot of the chain data that one page shows.
struct ArenaPageData {
    /// How many of the newest challenges a strategy's page searches for its battles.
    static constexpr int mostChallengesSearched = 30;

    Route place;
    /// Unset while no arena is known on this chain.
    std::optional<Arena> arena;
    /// The arena was opened from a link or the gallery, and is not the chain's saved default.
    bool isVisit = false;
    ArenaState state;
    /// The profile that the user acts as, while the account owns it.
    std::optional<Profile> me;
    std::vector<Profile> owned;

    /// Why the page cannot be shown. If set, the fields below are incomplete.
    std::optional<Error> problem;
    /// For a challenge or battle page, its challenge. For a strategy page, those it may have entered.
    std::vector<std::shared_ptr<const ReadChallenge>> challenges;
    std::shared_ptr<const Battle> battle;
    /// The reasons for each side's faults in the battle, where they could be found.
    std::array<std::vector<FaultDetail>, 2> faults;
    /// For a challenge page, its entrants', and for a strategy page, its own. By address.
    QMap<QString, StrategyFlags> flags;
    std::shared_ptr<const PublishedSource> source;
    std::optional<CommentSubject> subject;
    std::vector<ArenaComment> comments;
    /// By address: those of the worlds that pages have shown. A name is plain text, and may be empty.
    QMap<QString, QString> worldNames;
    /// Of a challenge or a world.
    std::vector<Profile> followers;
    /// For the home page.
    std::vector<NewsItem> news;
    /// Those of the user, and of the profiles that the home page or a profile's page lists.
    std::map<ProfileId, Address> lensAccounts;
    Profile profile;
    Follows follows;
    std::vector<Address> followedSubjects;

    const ListedStrategy* strategyAt(const Address& bot) const;
    const ChallengeSummary* challengeAt(const Address& address) const;
    Profile profileOf(ProfileId id) const;
    std::optional<LensClaim> lensClaimOf(const Profile& claimant) const;
};

using PageDataPtr = std::shared_ptr<const ArenaPageData>;

struct PageRequest {
    Connection connection;
    Route place;
    /// An arena to read instead of the chain's default.
    std::optional<Address> visited;
    std::optional<Address> account;
    /// The profiles that the account has chosen, each as "ARENA:NUMBER", latest first.
    QStringList chosenProfiles;
    /// The previous page data. Its unchanged parts are reused instead of fetched again.
    PageDataPtr earlier;
};

/// Blocks on the node, so call it on a worker thread.
Result<PageDataPtr> readPageData(const PageRequest& request, std::stop_token stop);

} // namespace lifechain
