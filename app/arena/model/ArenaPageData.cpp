#include "app/arena/model/ArenaPageData.h"

#include "chain/arena/KnownArenas.h"

namespace lifechain {
namespace {

Result<> findArena(ArenaSight& sight, const SightRequest& request, std::stop_token stop)
{
    const auto known = KnownArenas().find(request.connection.network());
    LIFECHAIN_CHECK(known);
    const auto wanted = request.visited ? request.visited : *known;
    sight.isVisit = wanted != *known;
    if (request.earlier->arena && request.earlier->arena->address() == wanted) {
        sight.arena = request.earlier->arena;
    } else if (sight.isVisit) {
        const auto arena = Arena::open(request.connection, *wanted, stop);
        LIFECHAIN_CHECK(arena);
        sight.arena = *arena;
    } else {
        const auto arena = KnownArenas().open(request.connection, stop);
        LIFECHAIN_CHECK(arena);
        sight.arena = *arena;
    }
    return {};
}

Result<> readUser(ArenaSight& sight, const SightRequest& request, std::stop_token stop)
{
    if (!request.account)
        return {};
    const Profiles& profiles = sight.arena->profiles();
    const auto owned = profiles.ownedBy(*request.account, stop);
    LIFECHAIN_CHECK(owned);
    sight.owned = *owned;
    const ProfileId chosen = request.chosenProfiles.filter(sight.arena->address().toString())
                                 .value(0)
                                 .section(':', 1)
                                 .toULongLong();
    if (const auto listed = std::ranges::find(*owned, chosen, &Profile::id); listed != owned->end()) {
        sight.me = *listed;
    } else if (chosen != 0) {
        const auto described = profiles.describe({chosen}, stop);
        LIFECHAIN_CHECK(described);
        if (described->at(chosen).owner == *request.account)
            sight.me = described->at(chosen);
    }
    return {};
}

Result<> addChallengeTo(ArenaSight& sight, const Address& address, const SightRequest& request,
                        std::stop_token stop)
{
    // Only what the arena itself has created is believed.
    const ChallengeSummary* summary = sight.challengeAt(address);
    if (!summary)
        return fail(ArenaError::NotAChallenge, address.toString().toStdString());
    const auto& earlier = request.earlier->challenges;
    const auto known =
        std::ranges::find(earlier, address, [](const auto& one) { return one->contract.address(); });
    if (known != earlier.end() && (*known)->state.summary.entrants == summary->entrants &&
        (*known)->state.summary.played == summary->played) {
        sight.challenges.push_back(*known);
        return {};
    }
    const auto contract = known == earlier.end() ? Challenge::open(request.connection, address, stop)
                                                 : Result<Challenge>((*known)->contract);
    LIFECHAIN_CHECK(contract);
    auto state = contract->read({stop});
    LIFECHAIN_CHECK(state);
    sight.challenges.push_back(std::make_shared<ReadChallenge>(*contract, std::move(*state)));
    return {};
}

Result<> readStrategy(ArenaSight& sight, const SightRequest& request, std::stop_token stop)
{
    const ListedStrategy* strategy = sight.strategyAt(sight.place.subject);
    if (!strategy)
        return fail(ArenaError::UnknownSubject, sight.place.subject.toString().toStdString());
    const auto& all = sight.state.challenges;
    for (auto one = all.rbegin(); one != all.rend(); ++one) {
        if (one->rules.game == strategy->game && one->entrants > 0 &&
            sight.challenges.size() < ArenaSight::mostChallengesSearched)
            LIFECHAIN_CHECK(addChallengeTo(sight, one->address, request, stop));
    }
    sight.subject = {strategy->bot};
    return {};
}

Result<> readBattle(ArenaSight& sight, const SightRequest& request, std::stop_token stop)
{
    const Place& place = sight.place;
    LIFECHAIN_CHECK(addChallengeTo(sight, place.subject, request, stop));
    const ReadChallenge& challenge = *sight.challenges.front();
    const auto one = challenge.state.entrantAt(place.rivals[0]);
    const auto other = challenge.state.entrantAt(place.rivals[1]);
    if (!one || !other || one == other)
        return fail(MatchError::NoSuchMatch);
    const int match = matchNumber(*one, *other);
    sight.subject = {place.subject, match};
    if (request.earlier->battle && request.earlier->subject == sight.subject) {
        sight.battle = request.earlier->battle;
        return {};
    }
    auto battle = challenge.contract.battle(match, stop);
    LIFECHAIN_CHECK(battle);
    sight.battle = std::make_shared<Battle>(std::move(*battle));
    return {};
}

Result<> readProfile(ArenaSight& sight, std::stop_token stop)
{
    const ProfileId id = sight.place.profile;
    const auto described = sight.arena->profiles().describe({id}, stop);
    LIFECHAIN_CHECK(described);
    sight.profile = described->at(id);
    if (sight.profile.owner == Address() && !sight.state.profiles.contains(id))
        return fail(ProfileError::UnknownProfile, id);
    const auto follows = sight.arena->follows(id, stop);
    LIFECHAIN_CHECK(follows);
    sight.follows = *follows;
    return {};
}

Result<> readPlace(ArenaSight& sight, const SightRequest& request, std::stop_token stop)
{
    const Place::Kind kind = sight.place.kind;
    if (kind == Place::Kind::Challenge) {
        LIFECHAIN_CHECK(addChallengeTo(sight, sight.place.subject, request, stop));
        sight.subject = {sight.place.subject};
    } else if (kind == Place::Kind::Strategy) {
        LIFECHAIN_CHECK(readStrategy(sight, request, stop));
    } else if (kind == Place::Kind::Battle) {
        LIFECHAIN_CHECK(readBattle(sight, request, stop));
    } else if (kind == Place::Kind::Profile) {
        LIFECHAIN_CHECK(readProfile(sight, stop));
    }
    if (!sight.subject)
        return {};
    auto comments = sight.arena->comments(*sight.subject, stop);
    LIFECHAIN_CHECK(comments);
    sight.comments = std::move(*comments);
    return {};
}

} // namespace

const ListedStrategy* ArenaSight::strategyAt(const Address& bot) const
{
    const auto found = std::ranges::find(state.strategies, bot, &ListedStrategy::bot);
    return found == state.strategies.end() ? nullptr : &*found;
}

const ChallengeSummary* ArenaSight::challengeAt(const Address& address) const
{
    const auto found = std::ranges::find(state.challenges, address, &ChallengeSummary::address);
    return found == state.challenges.end() ? nullptr : &*found;
}

Profile ArenaSight::profileOf(ProfileId id) const
{
    const auto found = state.profiles.find(id);
    return found == state.profiles.end() ? Profile{id} : found->second;
}

Result<SightPtr> readSight(const SightRequest& request, std::stop_token stop)
{
    auto sight = std::make_shared<ArenaSight>();
    sight->place = request.place;
    LIFECHAIN_CHECK(findArena(*sight, request, stop));
    if (!sight->arena) {
        sight->problem = ArenaError::NoArena;
        return sight;
    }
    auto state = sight->arena->read({stop});
    LIFECHAIN_CHECK(state);
    sight->state = std::move(*state);
    LIFECHAIN_CHECK(readUser(*sight, request, stop));
    if (const auto read = readPlace(*sight, request, stop); !read) {
        // A node's hiccup must not take away a page that is being read.
        if (read.error().as<RpcError>() || read.error().as<CommonError>())
            return fail(read.error());
        sight->problem = read.error();
    }
    return sight;
}

} // namespace lifechain
