#include "chain/arena/sparring/Sparring.h"

namespace lifechain {

Result<Battle> spar(const Connection& connection, const ChallengeRules& rules, ByteView a, ByteView b,
                    std::stop_token stop)
{
    if (!connection.network().isLocal())
        return fail(MatchError::OnlyLocal);
    LIFECHAIN_CHECK(rules.check());
    Bytes game = arenaCode(rules.game == Game::Dilemma ? "DilemmaChallenge" : "DuelChallenge");
    append(game, toWord(0));
    const auto entrant = [](ByteView code, const QString& name) {
        return AbiValue::ofBytes(strategyDeployment(code, 1, name)->data);
    };
    Call question{.data = arenaCode("Sparring"), .explainRevert = explainArenaRevert, .runsLong = true};
    append(question.data,
           abiEncode("(bytes," + std::string(rulesAbiType) + ",bytes,bytes)",
                     {AbiValue::ofBytes(game), rulesToAbi(rules), entrant(a, "A"), entrant(b, "B")})
               .value());
    const auto answer = connection.rpc().call(question, {}, {}, stop);
    // A constructor that burns all its gas leaves too little to revert with a reason.
    if (!answer && isRefusal(answer.error()))
        return fail(MatchError::NotDeployable);
    LIFECHAIN_CHECK(answer);
    const auto fields = abiDecode("(uint256,uint256[])", *answer);
    auto battle = fields
                      ? Battle::replay(rules, Match::unpack(0, fields->front().number), fields->back().items)
                      : std::nullopt;
    if (!battle)
        return fail(RpcError::BadReply, field::Host{connection.network().host}, field::Method{"eth_call"});
    return std::move(*battle);
}

Result<std::vector<SparringBout>> sparWithBuiltIns(const Connection& connection, const ChallengeRules& rules,
                                                   ByteView creationCode, const Monitor& monitor)
{
    const std::vector<BuiltInStrategy> opponents = builtInStrategies(rules.game);
    std::vector<SparringBout> bouts;
    for (const BuiltInStrategy& opponent : opponents) {
        if (!monitor.proceed(static_cast<double>(bouts.size()) / static_cast<double>(opponents.size())))
            return fail(CommonError::Cancelled);
        LIFECHAIN_TRY(battle, spar(connection, rules, creationCode, opponent.code(), monitor.stop));
        bouts.push_back({opponent, std::move(battle)});
    }
    return bouts;
}

} // namespace lifechain
