#include "app/cli/arena/ArenaSession.h"

#include "app/cli/Commands.h"
#include "app/cli/chain/ChainSubcommands.h"
#include "chain/arena/ArenaDeployment.h"
#include "chain/arena/Demonstration.h"
#include "chain/arena/KnownArenas.h"
#include "chain/gallery/ListingWorkflow.h"
#include "chain/world/WorldError.h"

namespace lifechain::cli {
namespace {

std::vector<Option> withArenaOptions(std::vector<Option> own)
{
    own.push_back(
        {"--arena", "ADDRESS", tr("Join this arena, or that of this link, and remember it for this chain")});
    own.push_back({"--profile", "HANDLE", tr("The profile to act as, which is created if it is new")});
    return own;
}

/// A link to a profile becomes "#" and its number.
QString typedProfile(const Arguments& arguments, const QString& name)
{
    const auto link = linkArgument(arguments, name).value_or(std::nullopt);
    return link ? '#' + QString::fromStdString(link->profile.str()) : arguments.text(name).trimmed();
}

} // namespace

Command arenaCommand()
{
    std::vector<Command> parts;
    for (const auto& group : {challengeCommands(),
                              strategyCommands(),
                              {sparCommand()},
                              sourceCommands(),
                              {playCommand()},
                              resultCommands(),
                              evolutionCommands(),
                              socialCommands()})
        parts.insert(parts.end(), group.begin(), group.end());
    return {"arena", tr("Let strategies compete as contracts on an Ethereum chain"), {}, {}, parts};
}

Result<Profile> findProfile(const Profiles& profiles, const QString& typed, std::stop_token stop)
{
    LIFECHAIN_TRY(found, profiles.find(typed, stop));
    if (!found)
        return fail(ProfileError::UnknownHandle, field::Name{typed});
    return *found;
}

Result<int> matchBetween(const ChallengeState& state, const std::array<Address, 2>& rivals)
{
    for (const Address& rival : rivals) {
        if (!state.entrantAt(rival))
            return fail(MatchError::NotEntered, field::Contract{rival});
    }
    if (rivals[0] == rivals[1])
        return fail(MatchError::NoSuchMatch);
    return matchNumber(*state.entrantAt(rivals[0]), *state.entrantAt(rivals[1]));
}

Option matchOption()
{
    return {"--match", "N", tr("That match of the challenge, as “battle” numbers it"), Option::Kind::Count};
}

ArenaSession::ArenaSession(const Arguments& arguments, Console& console, ChainSession chain)
    : m_arguments(arguments)
    , m_console(console)
    , m_chain(std::move(chain))
{
}

Command ArenaSession::reading(const QString& name, const QString& help, std::vector<Option> own, Run run)
{
    return {name, help, ChainSession::withOptions(withArenaOptions(std::move(own))), std::move(run)};
}

Command ArenaSession::sending(const QString& name, const QString& help, std::vector<Option> own, Run run)
{
    return ChainSession::sending(name, help, withArenaOptions(std::move(own)), std::move(run));
}

Option ArenaSession::challengeArgument()
{
    return {"CHALLENGE", {}, tr("The challenge's address or link")};
}

Result<ArenaSession> ArenaSession::open(const Arguments& arguments, Console& console,
                                        const QStringList& addresses)
{
    for (const QString& name : addresses + QStringList{"--arena"}) {
        if (arguments.has(name))
            LIFECHAIN_CHECK(addressArgument(arguments, name));
    }
    LIFECHAIN_TRY(links, linkArguments(arguments));
    if (const QString typed = typedProfile(arguments, "--profile");
        arguments.has("--profile") && !typed.startsWith('#'))
        LIFECHAIN_CHECK(Profiles::cleanHandle(typed));
    LIFECHAIN_TRY(chain, ChainSession::open(arguments, console));
    ArenaSession session(arguments, console, std::move(chain));
    if (arguments.has("--arena")) {
        const Address wanted = session.address("--arena");
        const auto joined = KnownArenas().join(session.connection(), wanted, console.stop());
        if (!joined)
            return fail(session.m_chain.sender().explainAbsence(joined.error(), wanted));
        session.m_joined = *joined;
    }
    for (const Link& link : links) {
        if (link.kind == Link::Kind::World)
            continue;
        if (!session.m_joined) {
            const auto visited = Arena::open(session.connection(), link.arena, console.stop());
            if (!visited)
                return fail(session.m_chain.sender().explainAbsence(visited.error(), link.arena));
            session.m_joined = *visited;
        }
        // A profile's number means another profile in another arena.
        if (link.kind == Link::Kind::Profile && link.arena != session.m_joined->address())
            return fail(LinkError::OtherArena, field::Arena{link.arena});
    }
    return session;
}

Address ArenaSession::address(const QString& argument) const
{
    return addressArgument(m_arguments, argument).value();
}

Result<Arena> ArenaSession::arena() const
{
    if (m_joined)
        return *m_joined;
    LIFECHAIN_TRY(known, KnownArenas().open(connection(), m_console.stop()));
    if (!known)
        return fail(ArenaError::NoArena);
    return *known;
}

Result<Arena> ArenaSession::arenaOrNew()
{
    auto known = arena();
    const bool wantsNew = m_arguments.has("--new-arena");
    if (!wantsNew && (known || !known.error().is(ArenaError::NoArena)))
        return known;
    if (known)
        m_console.note(
            tr("A new arena will take the place of %1 on this computer. --arena joins that one again.")
                .arg(known->address().toString()));

    const auto deployment = std::make_shared<ArenaDeployment>();
    const QString action =
        wantsNew ? tr("Deploy a new arena.") : tr("Deploy an arena, since none is known on this chain.");
    LIFECHAIN_CHECK(runListing(m_chain, ListingWorkflow::ofNewArena(deployment),
                               action + ' ' + tr("List it in the gallery."), m_console));
    const Address deployed = *deployment->arena();
    m_console.note(tr("Deployed the arena %1. Others find it with “chain list”, and join it with --arena.")
                       .arg(deployed.toString()));
    return KnownArenas().join(connection(), deployed, m_console.stop());
}

Result<Subject> ArenaSession::subject(const QString& argument) const
{
    const std::stop_token stop = m_console.stop();
    Subject found{{address(argument)}};
    found.link = {Link::Kind::World, m_chain.network().chainId, {}, found.thread.contract};
    if (m_arguments.has("--match"))
        found.thread.match = static_cast<int>(std::min(m_arguments.number("--match"), BigInt(1'000'000'000)));

    const auto contest = challenge(argument);
    if (!contest && contest.error().is(ArenaError::NotAChallenge)) {
        const auto world = World::open(connection(), found.thread.contract, stop);
        if (!world && !world.error().is(WorldError::NotAWorld))
            return fail(world.error());
        if (found.thread.match)
            return fail(contest.error());
        found.thread.isWorld = world.has_value();
        if (world)
            return found;
        LIFECHAIN_TRY(home, arena());
        LIFECHAIN_TRY(listing, home.listingOf(found.thread.contract, stop));
        if (listing.owner == 0)
            return fail(ArenaError::UnknownSubject, field::Contract{found.thread.contract});
        return Subject{
            found.thread, {Link::Kind::Strategy, found.link.chainId, home.address(), listing.bot}, home};
    }
    LIFECHAIN_CHECK(contest);
    LIFECHAIN_TRY(home,
                  m_joined ? Result<Arena>(*m_joined) : Arena::open(connection(), contest->arena(), stop));
    found.arena = home;
    found.link.kind = Link::Kind::Challenge;
    found.link.arena = home.address();

    LIFECHAIN_TRY(given, linkArgument(m_arguments, argument));
    if (!found.thread.match && (!given || given->kind != Link::Kind::Battle))
        return found;
    LIFECHAIN_TRY(state, contest->read({stop}));
    LIFECHAIN_TRY(number,
                  found.thread.match ? Result<int>(*found.thread.match) : matchBetween(state, given->rivals));
    if (number >= std::ssize(state.matches) || !state.matches[number].played)
        return fail(MatchError::NotPlayed);
    const auto [one, other] = state.matches[number].entrants;
    found.thread.match = number;
    found.link.kind = Link::Kind::Battle;
    found.link.rivals = {state.entrants[one].bot, state.entrants[other].bot};
    return found;
}

Result<Arena> ArenaSession::arenaOf(const Subject& subject) const
{
    return subject.arena ? Result<Arena>(*subject.arena) : arena();
}

Result<Profile> ArenaSession::profile(const Arena& arena, const QString& argument) const
{
    return findProfile(arena.profiles(), typedProfile(m_arguments, argument), m_console.stop());
}

Result<Challenge> ArenaSession::challenge(const QString& argument) const
{
    const Address wanted = address(argument);
    auto found = Challenge::open(connection(), wanted, m_console.stop());
    if (!found)
        return fail(m_chain.sender().explainAbsence(found.error(), wanted));
    if (m_joined && m_joined->address() != found->arena())
        return fail(ArenaError::OtherArena, field::Contract{wanted}, field::Arena{found->arena()});
    return found;
}

Result<std::optional<Profile>> ArenaSession::existingProfile(const Arena& arena)
{
    LIFECHAIN_TRY(key, m_chain.signer());
    if (!m_arguments.has("--profile")) {
        LIFECHAIN_TRY(owned, arena.profiles().ownedBy(key->address(), m_console.stop()));
        return Demonstration::usualProfile(owned);
    }
    const QString typed = typedProfile(m_arguments, "--profile");
    LIFECHAIN_TRY(found, arena.profiles().find(typed, m_console.stop()));
    if (!found && typed.startsWith('#'))
        return fail(ProfileError::UnknownHandle, field::Name{typed});
    if (found && found->owner != key->address())
        return fail(ProfileError::HandleTaken, field::Name{found->label()}, field::Account{found->owner});
    return found;
}

Result<Profile> ArenaSession::ownProfile(const Arena& arena)
{
    // An earlier command may have been cut short while it created the profile.
    LIFECHAIN_CHECK(m_chain.finishBacklog());
    LIFECHAIN_TRY(existing, existingProfile(arena));
    if (existing)
        return *existing;
    const QString usual = "player-" + toHex(m_chain.sharedKey()->address().bytes).mid(2, 8);
    return createProfile(arena.profiles(), m_arguments.text("--profile", usual).trimmed());
}

Result<Profile> ArenaSession::createProfile(const Profiles& profiles, const QString& handle)
{
    LIFECHAIN_TRY(call, profiles.create(handle));
    LIFECHAIN_CHECK(m_chain.transact(call, tr("Create the profile “%1”.").arg(handle)));
    return findProfile(profiles, handle, m_console.stop());
}

} // namespace lifechain::cli
