#include "chain/arena/Demonstration.h"

#include "chain/sending/fees/GasLimit.h"

namespace lifechain {
namespace {

using StepKind = DemonstrationStep::Kind;

Result<std::optional<DemonstrationStep>> stepOf(StepKind kind, const QString& subject,
                                                const Result<Call>& call)
{
    LIFECHAIN_CHECK(call);
    return std::optional(DemonstrationStep{kind, subject, *call});
}

Result<> nothingToNote(const Receipt&, std::stop_token)
{
    return {};
}

/// It includes part of the address, since another account may have run a demonstration here.
QString demonstrationHandle(Game game, const Address& account)
{
    return (game == Game::Dilemma ? "classics-" : "duellists-") + toHex(account.bytes).mid(2, 6);
}

} // namespace

Demonstration::Demonstration(Connection connection, const Address& account, DemonstrationOptions options,
                             KnownArenas known)
    : m_connection(std::move(connection))
    , m_account(account)
    , m_options(std::move(options))
    , m_known(std::move(known))
{
    for (ArenaDeployment parts; !parts.isDone(); parts.deployed({}))
        m_tasks.push_back(
            {[this](std::stop_token stop) { return makeArena(stop); },
             [this](const Receipt& receipt, std::stop_token stop) { return noteArenaPart(receipt, stop); }});
    for (const Game game : {Game::Dilemma, Game::Duel})
        m_tasks.push_back({[this, game](std::stop_token stop) { return makeProfile(game, stop); }, {}});
    const auto adopt = [this](std::stop_token stop) -> Made {
        LIFECHAIN_CHECK(adoptUnfinished(stop));
        return {};
    };
    const auto follow = [this](std::stop_token) {
        return stepOf(StepKind::Follow, handleOf(Game::Dilemma),
                      m_arena->follow(corner(Game::Duel).profile, corner(Game::Dilemma).profile));
    };
    m_tasks.push_back({follow, nothingToNote});
    m_tasks.push_back({adopt, {}});
    // That task sends nothing.
    --m_expected;
    addChallenge(Game::Dilemma);
    addChallenge(Game::Duel);
    // Somebody may have entered the dilemma while the duel was being played.
    m_tasks.push_back({[this](std::stop_token stop) { return makeMatches(Game::Dilemma, stop); }, {}});
    m_expected += static_cast<int>(m_tasks.size());
}

const QString& Demonstration::nameOf(Game game) const
{
    return game == Game::Dilemma ? m_options.dilemmaName : m_options.duelName;
}

QString Demonstration::handleOf(Game game) const
{
    return demonstrationHandle(game, m_account);
}

std::optional<Profile> Demonstration::usualProfile(const std::vector<Profile>& owned)
{
    const auto found = std::ranges::find_if(owned, [](const Profile& profile) {
        return profile.handle != demonstrationHandle(Game::Dilemma, profile.owner) &&
               profile.handle != demonstrationHandle(Game::Duel, profile.owner);
    });
    return found == owned.end() ? std::nullopt : std::optional(*found);
}

void Demonstration::addChallenge(Game game)
{
    const ChallengeRules rules = game == Game::Dilemma ? m_options.dilemma : m_options.duel;
    const auto create = [this, game, rules](std::stop_token) {
        return corner(game).challenge
                   ? Made()
                   : stepOf(StepKind::CreateChallenge, nameOf(game),
                            m_arena->createChallenge(corner(game).profile, nameOf(game), rules));
    };
    const auto open = [this, game](const Receipt& receipt, std::stop_token stop) -> Result<> {
        LIFECHAIN_TRY(address, m_arena->challengeCreatedIn(receipt));
        LIFECHAIN_TRY(opened, Challenge::open(m_connection, address, stop));
        corner(game).challenge = opened;
        return {};
    };
    m_tasks.push_back({create, open});
    const std::vector<BuiltInStrategy> strategies = builtInStrategies(game);
    for (const BuiltInStrategy& strategy : strategies)
        addStrategy(strategy);
    m_tasks.push_back({[this, game](std::stop_token stop) { return makeMatches(game, stop); }, {}});
    const int inBatch = std::max(1, static_cast<int>(transactionGasCap / rules.matchGas()));
    m_expected += (matchNumber(0, static_cast<int>(strategies.size())) - 1) / inBatch;
}

void Demonstration::addStrategy(const BuiltInStrategy& strategy)
{
    const auto isEntered = [this, strategy] { return corner(strategy.game).entered.contains(strategy.name); };
    const auto deploy = [this, strategy, isEntered](std::stop_token) {
        return isEntered() ? Made()
                           : stepOf(StepKind::DeployStrategy, strategy.name,
                                    strategyDeployment(strategy.code(), corner(strategy.game).profile,
                                                       strategy.name));
    };
    const auto note = [this](const Receipt& receipt, std::stop_token) -> Result<> {
        LIFECHAIN_TRY(address, deployedIn(receipt, m_connection.network()));
        m_newestBot = address;
        return {};
    };
    const auto enter = [this, strategy, isEntered](std::stop_token) {
        return isEntered() ? Made()
                           : stepOf(StepKind::Register, strategy.name,
                                    corner(strategy.game).challenge->enter(m_newestBot));
    };
    m_tasks.push_back({deploy, note});
    m_tasks.push_back({enter, nothingToNote});
}

Demonstration::Made Demonstration::makeArena(std::stop_token stop)
{
    if (!m_arena) {
        LIFECHAIN_TRY(known, m_known.open(m_connection, stop));
        m_arena = known;
    }
    return m_arena ? Made() : stepOf(StepKind::DeployArena, {}, *m_deployment.nextPart());
}

Result<> Demonstration::noteArenaPart(const Receipt& receipt, std::stop_token stop)
{
    LIFECHAIN_TRY(part, deployedIn(receipt, m_connection.network()));
    ArenaDeployment further = m_deployment;
    further.deployed(part);
    if (further.isDone()) {
        LIFECHAIN_TRY(joined, m_known.join(m_connection, part, stop));
        m_arena = joined;
    }
    m_deployment = further;
    return {};
}

Demonstration::Made Demonstration::makeProfile(Game game, std::stop_token stop)
{
    LIFECHAIN_TRY(found, m_arena->profiles().find(handleOf(game), stop));
    if (!found)
        return stepOf(StepKind::CreateProfile, handleOf(game), m_arena->profiles().create(handleOf(game)));
    if (found->owner != m_account)
        return fail(ProfileError::HandleTaken, field::Name{handleOf(game)}, field::Account{found->owner});
    corner(game).profile = found->id;
    return {};
}

/// A tournament makes its dilemma and then its duel, so it is finished once a later duel is.
Result<> Demonstration::adoptUnfinished(std::stop_token stop)
{
    LIFECHAIN_TRY(listed, m_arena->read({stop}));
    const ChallengeSummary* dilemma = nullptr;
    const ChallengeSummary* duel = nullptr;
    for (const ChallengeSummary& each : listed.challenges) {
        if (each.owner == corner(Game::Dilemma).profile) {
            dilemma = &each;
            duel = nullptr;
        } else if (each.owner == corner(Game::Duel).profile) {
            duel = &each;
        }
    }
    const bool isFinished =
        duel && duel->entrants >= std::ssize(builtInStrategies(Game::Duel)) && duel->outstanding() == 0;
    if (!dilemma || isFinished || dilemma->rules != m_options.dilemma ||
        (duel && duel->rules != m_options.duel))
        return {};
    for (const ChallengeSummary* left : {dilemma, duel}) {
        if (!left)
            continue;
        LIFECHAIN_TRY(opened, Challenge::open(m_connection, left->address, stop));
        LIFECHAIN_TRY(state, opened.read({stop}));
        Corner& made = corner(left->rules.game);
        made.challenge = opened;
        for (const Entrant& entrant : state.entrants) {
            if (entrant.owner == made.profile)
                made.entered << entrant.name;
        }
    }
    return {};
}

/// Plans afresh each time, since another program may be playing the same matches. The newest come first, so
/// that somebody who enters meanwhile need not wait for the rest.
Demonstration::Made Demonstration::makeMatches(Game game, std::stop_token stop)
{
    const Challenge& played = *corner(game).challenge;
    LIFECHAIN_TRY(state, played.read({stop}));
    LIFECHAIN_TRY(plan, planMatches(m_connection, played, state, m_account, MatchChoice::All, stop));
    return plan.batches.empty() ? Made() : stepOf(StepKind::Play, nameOf(game), plan.batches.back().call);
}

Result<std::optional<DemonstrationStep>> Demonstration::next(std::stop_token stop)
{
    if (!m_connection.network().isLocal())
        return fail(MatchError::OnlyLocal);
    for (; !m_tasks.empty(); m_tasks.pop_front()) {
        if (auto step = m_tasks.front().make(stop); !step || *step)
            return step;
    }
    return {};
}

Result<> Demonstration::mined(const Receipt& receipt, std::stop_token stop)
{
    if (!m_tasks.empty() && m_tasks.front().conclude) {
        LIFECHAIN_CHECK(m_tasks.front().conclude(receipt, stop));
        m_tasks.pop_front();
    }
    ++m_done;
    return {};
}

double Demonstration::progress() const
{
    return m_tasks.empty() ? 1 : std::min(1.0, static_cast<double>(m_done) / m_expected);
}

std::optional<Address> Demonstration::challenge(Game game) const
{
    const auto& made = m_corners[static_cast<int>(game)].challenge;
    return made ? std::optional(made->address()) : std::nullopt;
}

} // namespace lifechain
