#include "chain/arena/ChallengePayoffs.h"

#include "chain/arena/sparring/Sparring.h"
#include "core/games/SpatialGame.h"

#include <QRegularExpression>

namespace lifechain {
namespace {

/// `sparring` is for a node that needs seconds for a match.
Result<std::int64_t> scoreAgainstItself(const Challenge& challenge, const ChallengeRules& rules,
                                        const Entrant& entrant, const Rpc& rpc, const Sparring* sparring,
                                        std::stop_token stop)
{
    Result<Battle> battle;
    if (sparring) {
        LIFECHAIN_TRY(contender, Contender::at(rpc, entrant.bot, rules.game, stop));
        battle = sparring->play(rules, contender, contender, stop);
    } else {
        battle = challenge.rehearse(entrant.bot, entrant.bot, 0, stop);
    }
    LIFECHAIN_CHECK(battle);
    return (battle->match.scores[0] + battle->match.scores[1]) / 2;
}

} // namespace

Result<ChallengePayoffs> ChallengePayoffs::read(const Connection& connection, const Challenge& challenge,
                                                const ChallengeState& state, const Monitor& monitor)
{
    if (state.isProvisional())
        return fail(MatchError::Unplayed, field::Count{state.summary.outstanding()});
    if (state.summary.competitors() < 2)
        return fail(MatchError::TooFewEntrants);
    std::optional<Sparring> sparring;
    if (connection.network().isGanache && challenge.version() > 1) {
        LIFECHAIN_TRY(opened, Sparring::open(connection, monitor.stop));
        sparring = std::move(opened);
    }
    ChallengePayoffs payoffs{state.summary.name};
    for (int own = 0; own < std::ssize(state.entrants); ++own) {
        const Entrant& entrant = state.entrants[own];
        if (entrant.isExcluded)
            continue;
        if (!monitor.proceed(static_cast<double>(own) / state.summary.entrants))
            return fail(CommonError::Cancelled);
        LIFECHAIN_TRY(alone, scoreAgainstItself(challenge, state.summary.rules, entrant, connection.rpc(),
                                                sparring ? &*sparring : nullptr, monitor.stop));
        payoffs.bots.push_back(entrant.bot);
        payoffs.matrix.names.push_back(entrant.name.toStdString());
        for (int other = 0; other < std::ssize(state.entrants); ++other) {
            if (!state.entrants[other].isExcluded)
                payoffs.matrix.payoffs.push_back(
                    other == own ? alone : state.match(own, other).scores[own < other ? 0 : 1]);
        }
    }
    return payoffs;
}

Result<Pattern> ChallengePayoffs::onGrid(int side, std::uint64_t seed) const
{
    static const QRegularExpression unprintable(R"([\p{C}\p{Zl}\p{Zp}])");
    LIFECHAIN_TRY(game, SpatialGame::from(matrix));
    Pattern pattern = game.soup(side, seed);
    pattern.metadata.name = QString(name).replace(unprintable, " ").simplified().toStdString();
    return pattern;
}

} // namespace lifechain
