#include "app/arena/model/ArenaOrders.h"

#include "app/arena/model/ArenaText.h"
#include "app/gallery/model/ListingOrder.h"
#include "app/text/Language.h"
#include "chain/arena/ArenaDeployment.h"
#include "chain/arena/KnownArenas.h"
#include "chain/arena/Strategies.h"

namespace lifechain {

ArenaOrders::ArenaOrders(ChainLink& link, ArenaReader& reader)
    : m_link(link)
    , m_reader(reader)
    , m_task(link, reader)
    , m_background(link, reader)
    , m_matches(link, m_task, m_background)
{
}

Result<Profile> ArenaOrders::me() const
{
    if (!m_reader.pageData()->me)
        return fail(WalletError::NoAccount);
    return *m_reader.pageData()->me;
}

void ArenaOrders::join(const Address& arena)
{
    if (!m_task.begin())
        return;
    m_task.ask([connection = m_link.connection(),
                arena](std::stop_token stop) { return KnownArenas().join(connection, arena, stop); },
               [this](const Arena&) {
                   m_matches.forgetTournament();
                   m_reader.visit({});
                   m_task.end();
               });
}

Result<> ArenaOrders::useProfile(const QString& handle, std::function<void()> then)
{
    if (!m_link.account().address())
        return fail(WalletError::NoAccount);
    if (!handle.trimmed().startsWith('#'))
        LIFECHAIN_CHECK(Profiles::cleanHandle(handle));
    if (!m_task.begin())
        return {};
    if (const auto& arena = m_reader.pageData()->arena) {
        claimProfile(*arena, handle, then);
        return {};
    }
    deployArena(
        [this, handle, then = std::move(then)](const Arena& arena) { claimProfile(arena, handle, then); });
    return {};
}

void ArenaOrders::deployNewArena()
{
    if (!m_task.begin())
        return;
    deployArena([this](const Arena&) {
        m_matches.forgetTournament();
        m_reader.visit({});
        m_task.end();
    });
}

void ArenaOrders::deployArena(const std::function<void(const Arena&)>& then)
{
    const auto deployment = std::make_shared<ArenaDeployment>();
    const Order order = listingOrder(
        tr("Deploy an arena"),
        joinSentences({tr("Deploy an arena, with a registry of profiles."), tr("List it in the gallery.")}),
        ListingWorkflow::ofNewArena(deployment));
    m_task.send(order, [this, deployment, then](const Receipt&) {
        m_task.ask(
            [connection = m_link.connection(),
             address = *deployment->arena()](std::stop_token stop) -> Result<Arena> {
                // The deployment is paid for, so save its address even if opening it fails.
                LIFECHAIN_CHECK(KnownArenas().remember(connection.network(), address));
                return Arena::open(connection, address, stop);
            },
            then);
    });
}

void ArenaOrders::claimProfile(const Arena& arena, const QString& handle, const std::function<void()>& then)
{
    const auto adopt = [this, arena, then](const Profile& profile) {
        if (profile.owner != m_link.account().address()) {
            m_task.end(Notice::of(makeError(ProfileError::HandleTaken, field::Name{profile.label()},
                                            field::Account{profile.owner})));
            return;
        }
        m_reader.chooseProfile(arena.address(), profile.id);
        m_task.end();
        m_reader.refresh(then);
    };
    const auto find = [arena, handle](std::stop_token stop) { return arena.profiles().find(handle, stop); };
    const auto findNew = [find, handle](std::stop_token stop) -> Result<Profile> {
        LIFECHAIN_TRY(found, find(stop));
        return found ? Result<Profile>(*found) : fail(ProfileError::UnknownHandle, field::Name{handle});
    };
    m_task.ask(find, [this, arena, handle, adopt, findNew](const std::optional<Profile>& found) {
        if (found) {
            adopt(*found);
            return;
        }
        const QString name = printable(Profiles::cleanHandle(handle).value_or(handle));
        m_task.send({tr("Create @%1").arg(name), tr("Create the profile @%1.").arg(name),
                     CallWorkflow::making(
                         [arena, handle](std::stop_token) { return arena.profiles().create(handle); })},
                    [this, adopt, findNew](const Receipt&) { m_task.ask(findNew, adopt); });
    });
}

Result<> ArenaOrders::createChallenge(const QString& name, const ChallengeRules& rules)
{
    LIFECHAIN_CHECK(me());
    const Arena arena = *m_reader.pageData()->arena;
    LIFECHAIN_TRY(call, arena.createChallenge(me()->id, name, rules));
    if (!m_task.begin())
        return {};
    const QString shown = printable(name.trimmed());
    m_task.send({tr("Create %1").arg(shown),
                 tr("Create the challenge “%1”: %2.").arg(shown, ArenaText::rules(rules)),
                 CallWorkflow::of(call)},
                [this, arena](const Receipt& receipt) {
                    const auto created = arena.challengeCreatedIn(receipt);
                    if (created)
                        m_task.show(Route::ofChallenge(*created));
                    m_task.end(created ? std::nullopt : std::optional(Notice::of(created.error())));
                });
    return {};
}

Result<> ArenaOrders::enter(const Candidate& candidate, const std::optional<Address>& challenge)
{
    LIFECHAIN_CHECK(me());
    const QString name = printable(candidate.name);
    if (candidate.bot) {
        if (m_task.begin())
            registerBot(candidate, *candidate.bot, challenge);
        return {};
    }
    LIFECHAIN_TRY(call, strategyDeployment(candidate.code, me()->id, candidate.name));
    if (!m_task.begin())
        return {};
    if (m_unlisted && m_unlisted->first == call.data &&
        !m_reader.pageData()->strategyAt(m_unlisted->second)) {
        registerBot(candidate, m_unlisted->second, challenge);
        return {};
    }
    m_task.send({tr("Deploy %1").arg(name),
                 tr("Deploy the strategy “%1” for %2.").arg(name, ArenaText::handle(*me())),
                 CallWorkflow::of(call)},
                [this, candidate, challenge, data = call.data](const Receipt& receipt) {
                    m_unlisted.emplace(data, receipt.deployed.value_or(Address()));
                    registerBot(candidate, m_unlisted->second, challenge);
                });
    return {};
}

void ArenaOrders::publish(const Candidate& candidate, const Address& bot, const std::function<void()>& then)
{
    const auto& arena = m_reader.pageData()->arena;
    if (!candidate.published || !arena) {
        then();
        return;
    }
    const auto makeCall = [rpc = m_link.connection().rpc(), arena = *arena, bot,
                           compilation = candidate.published](std::stop_token stop) {
        return publication(rpc, arena, bot, *compilation, stop);
    };
    const QString name = printable(candidate.name);
    m_task.send({tr("Publish %1").arg(name), tr("Publish the source of “%1” for ever.").arg(name),
                 CallWorkflow::making(makeCall)},
                [then](const Receipt&) { then(); });
}

void ArenaOrders::exclude(const Challenge& challenge, const Entrant& entrant)
{
    if (!m_task.begin())
        return;
    const QString name = ArenaText::name(entrant.name);
    m_task.send({tr("Exclude %1").arg(name), tr("Exclude “%1” from the challenge, for good.").arg(name),
                 CallWorkflow::making(
                     [challenge, bot = entrant.bot](std::stop_token) { return challenge.exclude(bot); })},
                [this](const Receipt&) { m_task.end(); });
}

void ArenaOrders::registerBot(const Candidate& candidate, const Address& bot,
                              const std::optional<Address>& challenge)
{
    const QString name = printable(candidate.name);
    const PageDataPtr pageData = m_reader.pageData();
    if (!pageData->arena) {
        m_task.end(Notice::of(ArenaError::NoArena));
    } else if (!challenge) {
        m_task.send({tr("List %1").arg(name), tr("List the strategy “%1” in the arena.").arg(name),
                     CallWorkflow::of(pageData->arena->listStrategy(bot))},
                    [this, candidate, bot](const Receipt&) {
                        m_task.show(Route::ofStrategy(bot));
                        publish(candidate, bot, [this] { m_task.end(); });
                    });
    } else {
        const auto makeCall = [connection = m_link.connection(), bot, challenge](std::stop_token stop) {
            const auto contract = Challenge::open(connection, *challenge, stop);
            return contract ? Result<Call>(contract->enter(bot)) : fail(contract.error());
        };
        m_task.send(
            {tr("Register %1").arg(name),
             tr("Register the strategy “%1” for the challenge %2.").arg(name, challenge->toShortString()),
             CallWorkflow::making(makeCall)},
            [this, candidate, bot, challenge](const Receipt&) {
                m_task.show(Route::ofChallenge(*challenge));
                publish(candidate, bot, [this, bot, challenge] { playUnlessFlagged(bot, *challenge); });
            });
    }
}

/// A strategy that has played can no longer be excluded, so a flagged one waits for the challenge's owner.
void ArenaOrders::playUnlessFlagged(const Address& bot, const Address& challenge)
{
    const auto mustWait = [connection = m_link.connection(), bot,
                           challenge](std::stop_token stop) -> Result<bool> {
        LIFECHAIN_TRY(contract, Challenge::open(connection, challenge, stop));
        LIFECHAIN_TRY(flags,
                      StrategyFlags::read(connection.rpc(), {.bot = bot}, contract.rules().game, stop));
        return flags.any() && contract.version() > 1;
    };
    m_task.ask(mustWait, [this, challenge](bool waits) {
        if (waits)
            m_task.end(Notice::warning(tr("It is registered, but flagged. Its matches have not been played, "
                                          "so that the challenge's owner can still exclude it.")));
        else
            m_matches.playNext(challenge);
    });
}

Result<> ArenaOrders::comment(const CommentSubject& subject, const QString& text,
                              std::function<void(bool)> done)
{
    LIFECHAIN_CHECK(me());
    LIFECHAIN_TRY(call, m_reader.pageData()->arena->comment(me()->id, subject, text));
    const Order order{tr("Comment"),
                      tr("Publish this for ever, as %1: “%2”").arg(ArenaText::handle(*me()), printable(text)),
                      CallWorkflow::of(call)};
    m_link.transactions().submit(&m_task, order,
                                 [this, done = std::move(done)](const Result<Receipt>& receipt) {
                                     if (!receipt)
                                         emit m_task.noticed(Notice::of(receipt.error()));
                                     done(receipt.has_value());
                                     m_reader.refresh();
                                 });
    return {};
}

Result<> ArenaOrders::follow(const Profile& followed, bool follows)
{
    LIFECHAIN_CHECK(me());
    const QString title = (follows ? tr("Follow %1") : tr("Unfollow %1")).arg(ArenaText::handle(followed));
    const auto workflow = std::make_shared<CallWorkflow>(
        [arena = *m_reader.pageData()->arena, follower = me()->id, other = followed.id,
         follows](std::stop_token stop) { return arena.followIfNeeded(follower, other, follows, stop); });
    submit({title, title + '.', workflow});
    return {};
}

Result<> ArenaOrders::follow(const Address& subject, const QString& name, bool follows)
{
    LIFECHAIN_CHECK(me());
    const Community community(*m_reader.pageData()->arena);
    LIFECHAIN_CHECK(community.checkVersion());
    const QString title = (follows ? tr("Follow %1") : tr("Unfollow %1")).arg(name);
    submit({title, title + '.',
            std::make_shared<CallWorkflow>(
                [community, follower = me()->id, subject, follows](std::stop_token stop) {
                    return community.follow(follower, subject, follows, stop);
                })});
    return {};
}

Result<> ArenaOrders::linkLens(const std::optional<LensAccount>& account, std::function<void()> then)
{
    LIFECHAIN_CHECK(me());
    LIFECHAIN_TRY(call, Community(*m_reader.pageData()->arena)
                            .linkLens(me()->id, account ? std::optional(account->address) : std::nullopt));
    const QString handle = ArenaText::handle(*me());
    submit({account ? tr("Link to Lens") : tr("Unlink from Lens"),
            account ? tr("Link %1 to %2 on Lens, for all to see.").arg(handle, printable(account->label()))
                    : tr("Remove the link from %1 to Lens.").arg(handle),
            CallWorkflow::of(call)},
           std::move(then));
    return {};
}

/// For one transaction that may join the queue while a task is under way.
void ArenaOrders::submit(Order order, std::function<void()> then)
{
    m_link.transactions().submit(&m_task, std::move(order),
                                 [this, then = std::move(then)](const Result<Receipt>& receipt) {
                                     if (!receipt)
                                         emit m_task.noticed(Notice::of(receipt.error()));
                                     m_reader.refresh(receipt ? then : nullptr);
                                 });
}

} // namespace lifechain
