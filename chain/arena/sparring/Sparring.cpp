#include "chain/arena/sparring/Sparring.h"

#include "chain/arena/sparring/ConsoleLog.h"
#include "chain/arena/sparring/Faults.h"
#include "chain/devnet/ScratchNode.h"

namespace lifechain {
namespace {

/// The challenge without this strategy, and without its matches if it has entered.
ChallengeState withoutEntrant(ChallengeState state, const std::optional<Address>& bot)
{
    const auto own = bot ? state.entrantAt(*bot) : std::nullopt;
    for (int other = 0; own && other < std::ssize(state.entrants); ++other) {
        if (other == *own) {
            state.entrants[other].isExcluded = true;
        } else if (const Match& match = state.match(*own, other); match.played) {
            state.entrants[other].score -= match.scores[other < *own ? 0 : 1];
            --state.entrants[other].played;
        }
    }
    return state;
}

} // namespace

Sparring::Sparring(std::optional<Connection> chain, std::shared_ptr<ScratchNode> scratch)
    : m_chain(std::move(chain))
    , m_scratch(std::move(scratch))
{
}

bool Sparring::hasScratchNode(const QStringList& anvilFolders)
{
    return anvilPackage().findIn(anvilFolders).has_value();
}

Result<Sparring> Sparring::open(std::optional<Connection> chain, std::stop_token stop,
                                const QStringList& anvilFolders)
{
    const auto anvil = anvilPackage().findIn(anvilFolders);
    if (!anvil)
        return chain ? Result<Sparring>(Sparring(std::move(chain), nullptr))
                     : fail(MatchError::NoSparringNode);
    LIFECHAIN_TRY(scratch, ScratchNode::start(*anvil, stop));
    return Sparring(std::move(chain), scratch);
}

Result<Harness> Sparring::harnessFor(const ChallengeRules& rules, const Contender& a,
                                     const Contender& b) const
{
    LIFECHAIN_CHECK(rules.check());
    if (a.game != rules.game)
        return fail(MatchError::ForOtherGame, field::Name{a.name});
    if (m_scratch && a.isPortable() && b.isPortable())
        return Harness(m_scratch->rpc(), a, b, true);
    const auto isPublic = [](const Contender& contender) {
        return contender.address || !contender.id.isEmpty();
    };
    if (m_chain && (m_chain->network().isSandbox() || (isPublic(a) && isPublic(b))))
        return Harness(m_chain->rpc(), a, b, false);
    return m_scratch ? fail(MatchError::NotCopied, field::Name{b.name}) : fail(MatchError::NoSparringNode);
}

Result<Battle> Sparring::play(const ChallengeRules& rules, const Contender& a, const Contender& b,
                              std::stop_token stop) const
{
    LIFECHAIN_TRY(harness, harnessFor(rules, a, b));
    LIFECHAIN_TRY(played, harness.play(rules, 0, 0, stop));
    return std::move(played.battle);
}

Result<Bout> Sparring::bout(const ChallengeRules& rules, const Contender& own, const Contender& opponent,
                            int match, std::stop_token stop) const
{
    LIFECHAIN_TRY(harness, harnessFor(rules, own, opponent));
    LIFECHAIN_TRY(played, harness.play(rules, match, 0, stop));
    Bout bout{opponent.name, opponent.id, opponent.address, played.battle};
    std::ranges::transform(played.notes, std::back_inserter(bout.gas), &Harness::Note::gas);
    bout.faults = describeFaults(played, own);
    LIFECHAIN_CHECK(traceFaults(harness, played, own, bout.faults, stop));
    if (own.scan.callsConsole) {
        LIFECHAIN_TRY(logs, traceLogs(harness, played, stop));
        bout.logs = std::move(logs);
    }
    return bout;
}

Result<SparringResult> Sparring::withBuiltIns(const ChallengeRules& rules, const Contender& own,
                                              const Monitor& monitor, const OnBout& onBout) const
{
    const std::vector<BuiltInStrategy> opponents = builtInStrategies(rules.game);
    SparringResult result;
    for (const BuiltInStrategy& opponent : opponents) {
        if (!monitor.proceed(static_cast<double>(result.bouts.size()) /
                             static_cast<double>(opponents.size())))
            return fail(CommonError::Cancelled);
        // Under noise each match has its own, as in a challenge.
        const int match = rules.noise != 0 ? static_cast<int>(result.bouts.size()) : 0;
        LIFECHAIN_TRY(played, bout(rules, own, Contender::of(opponent), match, monitor.stop));
        result.bouts.push_back(std::move(played));
        if (onBout)
            onBout(result.bouts.back());
    }
    return result;
}

Result<SparringResult> Sparring::withEntrants(const ChallengeState& state, const Contender& own,
                                              const Monitor& monitor, const OnBout& onBout) const
{
    const ChallengeRules& rules = state.summary.rules;
    if (own.game != rules.game)
        return fail(MatchError::ForOtherGame, field::Name{own.name});
    ChallengeState forecast = withoutEntrant(state, own.address);
    const int count = state.summary.entrants;
    const int ownNumber = (own.address ? state.entrantAt(*own.address) : std::nullopt).value_or(count);
    Entrant newcomer;
    SparringResult result;
    for (int number = 0; number < count; ++number) {
        Entrant& entrant = forecast.entrants[number];
        if (entrant.isExcluded)
            continue;
        if (!monitor.proceed(static_cast<double>(number) / count))
            return fail(CommonError::Cancelled);
        LIFECHAIN_TRY(opponent, Contender::at(m_chain.value().rpc(), entrant.bot, rules.game, monitor.stop));
        opponent.name = entrant.name;
        auto played = bout(rules, own, opponent, matchNumber(number, ownNumber), monitor.stop);
        if (!played && played.error().is(MatchError::NotCopied)) {
            result.warnings.push_back(played.error());
            continue;
        }
        LIFECHAIN_CHECK(played);
        for (const auto& [credited, side] : {std::pair(&newcomer, 0), std::pair(&entrant, 1)}) {
            credited->score += played->battle.match.scores[side];
            ++credited->played;
        }
        result.bouts.push_back(std::move(*played));
        if (onBout)
            onBout(result.bouts.back());
    }
    forecast.entrants.push_back(newcomer);
    const std::vector<Standing> standings = forecast.standings();
    result.place = std::ranges::find(standings, count, &Standing::entrant)->rank;
    result.among = static_cast<int>(standings.size());
    return result;
}

Result<std::array<std::vector<FaultDetail>, 2>> explainFaults(const Rpc& rpc, const ChallengeState& state,
                                                              const Battle& battle, std::stop_token stop)
{
    std::array<std::vector<FaultDetail>, 2> faults;
    const Match& match = battle.match;
    if (match.faults == std::array{0, 0})
        return faults;
    LIFECHAIN_TRY(a, Contender::at(rpc, state.entrants[match.entrants[0]].bot, battle.rules.game, stop));
    LIFECHAIN_TRY(b, Contender::at(rpc, state.entrants[match.entrants[1]].bot, battle.rules.game, stop));
    for (const int side : {0, 1}) {
        if (match.faults[side] == 0)
            continue;
        const auto again = Harness(rpc, a, b, false).play(battle.rules, match.number, side, stop);
        if (stop.stop_requested())
            return fail(CommonError::Cancelled);
        // A node may refuse so large a call. The match is then shown without its reasons.
        if (again && again->battle.match.scores == match.scores && again->battle.match.faults == match.faults)
            faults[side] = describeFaults(*again, side == 0 ? a : b);
    }
    return faults;
}

} // namespace lifechain
