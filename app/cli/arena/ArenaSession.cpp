#include "app/cli/arena/ArenaSession.h"

#include "app/cli/Commands.h"
#include "chain/arena/ArenaDeployment.h"
#include "chain/arena/KnownArenas.h"

namespace lifechain::cli {
namespace {

std::vector<Option> withArenaOptions(std::vector<Option> own)
{
    own.push_back({"--arena", "ADDRESS", tr("Join this arena, and remember it for this chain")});
    own.push_back({"--profile", "HANDLE", tr("The profile to act as, which is created if it is new")});
    return own;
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
    return {"CHALLENGE", {}, tr("The challenge's address")};
}

Result<ArenaSession> ArenaSession::open(const Arguments& arguments, Console& console,
                                        const QStringList& addresses)
{
    for (const QString& name : addresses + QStringList{"--arena"}) {
        if (arguments.has(name))
            LIFECHAIN_CHECK(Address::parse(arguments.text(name)));
    }
    if (arguments.has("--profile") && !arguments.text("--profile").trimmed().startsWith('#'))
        LIFECHAIN_CHECK(Profiles::cleanHandle(arguments.text("--profile")));
    LIFECHAIN_TRY(chain, ChainSession::open(arguments, console));
    ArenaSession session(arguments, console, std::move(chain));
    if (arguments.has("--arena")) {
        const Address wanted = session.address("--arena");
        const auto joined = KnownArenas().join(session.connection(), wanted, console.stop());
        if (!joined)
            return fail(session.m_chain.sender().explainAbsence(joined.error(), wanted));
        session.m_joined = *joined;
    }
    return session;
}

Address ArenaSession::address(const QString& argument) const
{
    return Address::parse(m_arguments.text(argument)).value();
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
    const bool wantsLens = m_arguments.has("--lens");
    const auto lens = LensContracts::on(m_chain.network().chainId);
    if (wantsLens && !lens)
        return fail(ProfileError::NoLens, field::Id{m_chain.network().chainId});
    auto known = arena();
    const bool wantsNew = m_arguments.has("--new-arena");
    const bool suits = known && (!wantsLens || known->profiles().kind() == Profiles::Kind::Lens);
    if (!wantsNew && (suits || m_joined || (!known && !known.error().is(ArenaError::NoArena))))
        return known;
    if (known && wantsNew)
        m_console.note(
            tr("A new arena will take the place of %1 on this computer. --arena joins that one again.")
                .arg(known->address().toString()));
    else if (known)
        m_console.note(
            tr("The arena %1 has profiles of its own. A new one will take its place on this computer.")
                .arg(known->address().toString()));

    const auto deployment =
        std::make_shared<ArenaDeployment>(wantsLens ? std::optional(lens->hub) : std::nullopt);
    const QString action = wantsLens  ? tr("Deploy an arena on Lens's profiles.")
                           : wantsNew ? tr("Deploy a new arena.")
                                      : tr("Deploy an arena, since none is known on this chain.");
    const auto question = [&action](const OrderQuote& quote) {
        return action + ' ' + tr("The cost is for all its %1 parts.").arg(quote.transactions);
    };
    LIFECHAIN_CHECK(m_chain.run(deployment, {.action = action, .question = question}));
    const Address deployed = *deployment->arena();
    m_console.note(tr("Deployed the arena %1. Others join it with --arena.").arg(deployed.toString()));
    return KnownArenas().join(connection(), deployed, m_console.stop());
}

Result<Arena> ArenaSession::arenaAround(const Address& subject) const
{
    if (m_joined)
        return *m_joined;
    const auto found = Challenge::open(connection(), subject, m_console.stop());
    if (!found && found.error().is(ArenaError::NotAChallenge))
        return arena();
    LIFECHAIN_CHECK(found);
    return Arena::open(connection(), found->arena(), m_console.stop());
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

Result<Profile> ArenaSession::ownProfile(const Arena& arena)
{
    // An earlier command may have been cut short while it created the profile.
    LIFECHAIN_CHECK(m_chain.finishBacklog());
    const Address account = m_chain.signer().value()->address();
    const Profiles& profiles = arena.profiles();
    if (!m_arguments.has("--profile")) {
        LIFECHAIN_TRY(owned, profiles.ownedBy(account, m_console.stop()));
        return owned.empty() ? createProfile(profiles, "player-" + toHex(account.bytes).mid(2, 8))
                             : owned.front();
    }
    const QString typed = m_arguments.text("--profile").trimmed();
    auto found = findProfile(profiles, typed, m_console.stop());
    if (!found && found.error().is(ProfileError::UnknownHandle) && !typed.startsWith('#'))
        return createProfile(profiles, typed);
    if (found && found->owner != account)
        return fail(ProfileError::HandleTaken, field::Name{found->label()}, field::Account{found->owner});
    return found;
}

Result<Profile> ArenaSession::createProfile(const Profiles& profiles, const QString& handle)
{
    LIFECHAIN_TRY(call, profiles.create(handle));
    LIFECHAIN_CHECK(m_chain.transact(call, tr("Create the profile “%1”.").arg(handle)));
    return findProfile(profiles, handle, m_console.stop());
}

} // namespace lifechain::cli
