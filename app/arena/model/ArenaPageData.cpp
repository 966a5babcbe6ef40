#include "app/arena/model/ArenaPageData.h"

#include "chain/arena/KnownArenas.h"
#include "chain/arena/sparring/Sparring.h"
#include "chain/gallery/Gallery.h"
#include "chain/world/World.h"

#include <ranges>

namespace lifechain {
namespace {

Result<> findArena(ArenaPageData& pageData, const PageRequest& request, std::stop_token stop)
{
    LIFECHAIN_TRY(known, KnownArenas().find(request.connection.network()));
    auto wanted = request.visited ? request.visited : known;
    // Somebody who has no arena finds a world's comments where most people are.
    if (!wanted && request.place.kind == Route::Kind::World) {
        LIFECHAIN_TRY(listed, readListedArenas(request.connection.rpc(), {}, stop));
        if (!listed.empty())
            wanted = listed.front().address;
    }
    pageData.isVisit = wanted != known;
    if (request.earlier->arena && request.earlier->arena->address() == wanted) {
        pageData.arena = request.earlier->arena;
    } else if (pageData.isVisit) {
        LIFECHAIN_TRY(arena, Arena::open(request.connection, *wanted, stop));
        pageData.arena = arena;
    } else {
        LIFECHAIN_TRY(arena, KnownArenas().open(request.connection, stop));
        pageData.arena = arena;
    }
    return {};
}

Result<> readUser(ArenaPageData& pageData, const PageRequest& request, std::stop_token stop)
{
    if (!request.account)
        return {};
    const Profiles& profiles = pageData.arena->profiles();
    LIFECHAIN_TRY(owned, profiles.ownedBy(*request.account, stop));
    pageData.owned = owned;
    const ProfileId chosen = request.chosenProfiles.filter(pageData.arena->address().toString())
                                 .value(0)
                                 .section(':', 1)
                                 .toULongLong();
    if (const auto listed = std::ranges::find(owned, chosen, &Profile::id); listed != owned.end()) {
        pageData.me = *listed;
    } else if (chosen != 0) {
        LIFECHAIN_TRY(described, profiles.describe({chosen}, stop));
        if (described.at(chosen).owner == *request.account)
            pageData.me = described.at(chosen);
    }
    return {};
}

Result<> addChallengeTo(ArenaPageData& pageData, const Address& address, const PageRequest& request,
                        std::stop_token stop)
{
    // Trust only the challenges that the arena itself created.
    const ChallengeSummary* summary = pageData.challengeAt(address);
    if (!summary)
        return fail(ArenaError::NotAChallenge, field::Contract{address});
    const auto& earlier = request.earlier->challenges;
    const auto known =
        std::ranges::find(earlier, address, [](const auto& one) { return one->contract.address(); });
    if (known != earlier.end() && (*known)->state.summary.entrants == summary->entrants &&
        (*known)->state.summary.played == summary->played &&
        (*known)->state.summary.excluded == summary->excluded) {
        pageData.challenges.push_back(*known);
        return {};
    }
    LIFECHAIN_TRY(contract, known == earlier.end() ? Challenge::open(request.connection, address, stop)
                                                   : Result<Challenge>((*known)->contract));
    LIFECHAIN_TRY(state, contract.read({stop}));
    pageData.challenges.push_back(std::make_shared<ReadChallenge>(contract, std::move(state)));
    return {};
}

/// Each is read once for as long as the page stays open.
Result<> addFlags(ArenaPageData& pageData, const Entrant& entrant, Game game, const PageRequest& request,
                  std::stop_token stop)
{
    const QString key = entrant.bot.toString();
    const bool isKnown = request.earlier->place == pageData.place && request.earlier->flags.contains(key);
    LIFECHAIN_TRY(flags, isKnown ? request.earlier->flags[key]
                                 : StrategyFlags::read(request.connection.rpc(), entrant, game, stop));
    pageData.flags[key] = flags;
    return {};
}

Result<> readSource(ArenaPageData& pageData, const PageRequest& request, std::stop_token stop)
{
    if (!pageData.strategyAt(pageData.place.subject))
        return fail(ArenaError::UnknownSubject, field::Contract{pageData.place.subject});
    if (request.earlier->source && request.earlier->place == pageData.place) {
        pageData.source = request.earlier->source;
        return {};
    }
    LIFECHAIN_TRY(source, PublishedSource::read(request.connection.rpc(), *pageData.arena,
                                                pageData.place.subject, stop));
    pageData.source = std::make_shared<PublishedSource>(std::move(source));
    return {};
}

Result<> readStrategy(ArenaPageData& pageData, const PageRequest& request, std::stop_token stop)
{
    const ListedStrategy* strategy = pageData.strategyAt(pageData.place.subject);
    if (!strategy)
        return fail(ArenaError::UnknownSubject, field::Contract{pageData.place.subject});
    const auto& all = pageData.state.challenges;
    for (auto one = all.rbegin(); one != all.rend(); ++one) {
        if (one->rules.game == strategy->game && one->entrants > 0 &&
            pageData.challenges.size() < ArenaPageData::mostChallengesSearched)
            LIFECHAIN_CHECK(addChallengeTo(pageData, one->address, request, stop));
    }
    pageData.subject = {strategy->bot};
    return addFlags(pageData, {strategy->bot}, strategy->game, request, stop);
}

Result<> readBattle(ArenaPageData& pageData, const PageRequest& request, std::stop_token stop)
{
    const Route& place = pageData.place;
    LIFECHAIN_CHECK(addChallengeTo(pageData, place.subject, request, stop));
    const ReadChallenge& challenge = *pageData.challenges.front();
    const auto one = challenge.state.entrantAt(place.rivals[0]);
    const auto other = challenge.state.entrantAt(place.rivals[1]);
    if (!one || !other || one == other)
        return fail(MatchError::NoSuchMatch);
    const int match = matchNumber(*one, *other);
    pageData.subject = {place.subject, match};
    if (request.earlier->battle && request.earlier->subject == pageData.subject) {
        pageData.battle = request.earlier->battle;
        pageData.faults = request.earlier->faults;
        return {};
    }
    LIFECHAIN_TRY(battle, challenge.contract.battle(match, stop));
    LIFECHAIN_TRY(faults, explainFaults(request.connection.rpc(), challenge.state, battle, stop));
    pageData.faults = faults;
    pageData.battle = std::make_shared<Battle>(std::move(battle));
    return {};
}

Result<> readProfile(ArenaPageData& pageData, std::stop_token stop)
{
    const ProfileId id = pageData.place.profile;
    LIFECHAIN_TRY(described, pageData.arena->profiles().describe({id}, stop));
    pageData.profile = described.at(id);
    if (pageData.profile.owner == Address() && !pageData.state.profiles.contains(id))
        return fail(ProfileError::UnknownProfile, field::Id{id});
    LIFECHAIN_TRY(follows, pageData.arena->follows(id, stop));
    pageData.follows = follows;
    LIFECHAIN_TRY(subjects, Community(*pageData.arena).subjectsOf(id, stop));
    pageData.followedSubjects = subjects;
    return {};
}

Result<> readWorldName(ArenaPageData& pageData, const Address& address, const PageRequest& request,
                       std::stop_token stop)
{
    LIFECHAIN_TRY(world, World::open(request.connection, address, stop));
    LIFECHAIN_TRY(state, world.read(stop));
    pageData.worldNames[address.toString()] = state.name;
    return {};
}

/// Each world is read once, and only a few for each page that is read. The rest go by their addresses.
Result<> nameListedWorlds(ArenaPageData& pageData, const PageRequest& request, std::stop_token stop)
{
    std::vector<Address> subjects = pageData.followedSubjects;
    for (const NewsItem& item : pageData.news)
        subjects.push_back(item.subject.contract);
    for (int left = 10; const Address& subject : subjects) {
        if (subject == Address() || pageData.worldNames.contains(subject.toString()) ||
            pageData.challengeAt(subject) || pageData.strategyAt(subject) || --left < 0)
            continue;
        pageData.worldNames[subject.toString()] = {};
        const auto read = readWorldName(pageData, subject, request, stop);
        if (!read && read.error().is(CommonError::Cancelled))
            return fail(read.error());
    }
    return {};
}

/// A world's page needs no arena until someone writes on it.
Result<> checkWorld(ArenaPageData& pageData, const PageRequest& request, std::stop_token stop)
{
    pageData.subject = {.contract = pageData.place.subject, .isWorld = true};
    if (request.earlier->place != pageData.place || request.earlier->problem)
        return readWorldName(pageData, pageData.place.subject, request, stop);
    return {};
}

Result<> readCommunity(ArenaPageData& pageData, std::stop_token stop)
{
    const Community community(*pageData.arena);
    const Route::Kind kind = pageData.place.kind;
    if (kind == Route::Kind::Challenge || kind == Route::Kind::World) {
        LIFECHAIN_TRY(followers, community.followersOf(pageData.place.subject, stop));
        pageData.followers = std::move(followers);
    } else if (kind == Route::Kind::Home && pageData.me) {
        LIFECHAIN_TRY(news, community.newsFor(pageData.me->id, stop));
        pageData.news = std::move(news);
    }

    std::vector<ProfileId> people;
    if (pageData.me)
        people.push_back(pageData.me->id);
    if (kind == Route::Kind::Profile)
        people.push_back(pageData.profile.id);
    if (kind == Route::Kind::Home)
        std::ranges::copy(std::views::keys(pageData.state.profiles), std::back_inserter(people));
    for (const auto* list : {&pageData.follows.followers, &pageData.follows.following})
        std::ranges::transform(*list, std::back_inserter(people), &Profile::id);
    LIFECHAIN_TRY(accounts, community.lensAccounts(people, stop));
    pageData.lensAccounts = std::move(accounts);
    return {};
}

Result<> readPlace(ArenaPageData& pageData, const PageRequest& request, std::stop_token stop)
{
    const Route::Kind kind = pageData.place.kind;
    if (kind == Route::Kind::Challenge) {
        LIFECHAIN_CHECK(addChallengeTo(pageData, pageData.place.subject, request, stop));
        const ChallengeState& state = pageData.challenges.front()->state;
        for (const Entrant& entrant : state.entrants)
            LIFECHAIN_CHECK(addFlags(pageData, entrant, state.summary.rules.game, request, stop));
        pageData.subject = {pageData.place.subject};
    } else if (kind == Route::Kind::Source) {
        LIFECHAIN_CHECK(readSource(pageData, request, stop));
    } else if (kind == Route::Kind::Strategy) {
        LIFECHAIN_CHECK(readStrategy(pageData, request, stop));
    } else if (kind == Route::Kind::Battle) {
        LIFECHAIN_CHECK(readBattle(pageData, request, stop));
    } else if (kind == Route::Kind::Profile) {
        LIFECHAIN_CHECK(readProfile(pageData, stop));
    } else if (kind == Route::Kind::World) {
        LIFECHAIN_CHECK(checkWorld(pageData, request, stop));
    }
    if (!pageData.arena)
        return {};
    LIFECHAIN_CHECK(readCommunity(pageData, stop));
    LIFECHAIN_CHECK(nameListedWorlds(pageData, request, stop));
    if (!pageData.subject)
        return {};
    LIFECHAIN_TRY(comments, pageData.arena->comments(*pageData.subject, stop));
    pageData.comments = std::move(comments);
    return {};
}

} // namespace

const ListedStrategy* ArenaPageData::strategyAt(const Address& bot) const
{
    const auto found = std::ranges::find(state.strategies, bot, &ListedStrategy::bot);
    return found == state.strategies.end() ? nullptr : &*found;
}

const ChallengeSummary* ArenaPageData::challengeAt(const Address& address) const
{
    const auto found = std::ranges::find(state.challenges, address, &ChallengeSummary::address);
    return found == state.challenges.end() ? nullptr : &*found;
}

Profile ArenaPageData::profileOf(ProfileId id) const
{
    const auto found = state.profiles.find(id);
    return found == state.profiles.end() ? Profile{id} : found->second;
}

std::optional<LensClaim> ArenaPageData::lensClaimOf(const Profile& claimant) const
{
    const auto found = lensAccounts.find(claimant.id);
    return found == lensAccounts.end() ? std::nullopt
                                       : std::optional(LensClaim{found->second, claimant.owner});
}

Result<PageDataPtr> readPageData(const PageRequest& request, std::stop_token stop)
{
    auto pageData = std::make_shared<ArenaPageData>();
    pageData->place = request.place;
    pageData->worldNames = request.earlier->worldNames;
    LIFECHAIN_CHECK(findArena(*pageData, request, stop));
    if (pageData->arena) {
        LIFECHAIN_TRY(state, pageData->arena->read({stop}));
        pageData->state = std::move(state);
        LIFECHAIN_CHECK(readUser(*pageData, request, stop));
    } else if (request.place.kind != Route::Kind::World) {
        pageData->problem = ArenaError::NoArena;
        return pageData;
    }
    if (const auto read = readPlace(*pageData, request, stop); !read) {
        // A node failure may be temporary, so fail the read and leave the old page on display.
        if (read.error().as<RpcError>() || read.error().as<CommonError>())
            return fail(read.error());
        pageData->problem = read.error();
    }
    return pageData;
}

} // namespace lifechain
