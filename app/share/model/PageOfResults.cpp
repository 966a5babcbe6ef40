#include "app/share/model/PageOfResults.h"

#include "app/arena/model/ArenaText.h"

#include <QJsonArray>

namespace lifechain {
namespace {

/// Each battle is a request to the node, so a page holds those of the best 25 strategies.
std::vector<int> battlesOfTheBest(const ChallengeState& state)
{
    std::vector<Standing> best = state.standings();
    best.resize(std::min<std::size_t>(best.size(), 25));
    std::vector<int> played;
    for (const Standing& one : best) {
        for (const Standing& other : best) {
            if (one.entrant < other.entrant && state.match(one.entrant, other.entrant).played)
                played.push_back(matchNumber(one.entrant, other.entrant));
        }
    }
    return played;
}

QJsonObject heldResults(const ChallengeState& state)
{
    QJsonArray entrants;
    QJsonObject handles;
    for (const Entrant& entrant : state.entrants) {
        const QString owner = QString::number(entrant.owner);
        handles[owner] = ArenaText::handle(state.profiles.at(entrant.owner));
        entrants.append(QJsonObject{{"name", entrant.name},
                                    {"owner", owner},
                                    {"score", qint64{entrant.score}},
                                    {"played", entrant.played},
                                    {"faults", entrant.faults},
                                    {"isExcluded", entrant.isExcluded}});
    }
    QJsonArray outcomes;
    for (const Match& match : state.matches) {
        const QJsonArray outcome{qint64{match.scores[0]}, qint64{match.scores[1]}, match.faults[0],
                                 match.faults[1]};
        outcomes.append(match.played ? QJsonValue(outcome) : QJsonValue());
    }
    const ChallengeRules& rules = state.summary.rules;
    const auto& [reward, sucker, temptation, punishment] = rules.payoffs;
    return {{"entrants", entrants},
            {"handles", handles},
            {"outcomes", outcomes},
            {"rules", QJsonObject{{"isDuel", rules.game == Game::Duel},
                                  {"turns", rules.turns},
                                  {"seed", QString::number(rules.seed)},
                                  {"payoffs", QJsonArray{reward, sucker, temptation, punishment}}}}};
}

Result<QJsonObject> heldRecords(const Challenge& challenge, const std::vector<int>& matches,
                                const Monitor& monitor)
{
    QJsonObject records;
    for (const int match : matches) {
        monitor.proceed(static_cast<double>(records.size()) / static_cast<double>(matches.size()));
        LIFECHAIN_TRY(battle, challenge.battle(match, monitor.stop));
        QJsonArray words;
        for (const AbiValue& word : battle.record)
            words.append(toQuantity(word.number));
        records[QString::number(match)] = words;
    }
    return records;
}

} // namespace

Result<SharedPage> pageOfResults(const Connection& connection, const Challenge& challenge,
                                 const ChallengeState& state, std::optional<int> match,
                                 const Monitor& monitor)
{
    LIFECHAIN_TRY(records,
                  heldRecords(challenge, match ? std::vector{*match} : battlesOfTheBest(state), monitor));
    LIFECHAIN_TRY(code, connection.rpc().code(challenge.address(), monitor.stop));
    QJsonObject held = heldResults(state);
    held["version"] = challenge.version();
    held["profiles"] = challenge.profiles().address().toString();
    held["records"] = records;
    held["opening"] = match ? QJsonValue(*match) : QJsonValue();
    SharedPage page{
        .title = ArenaText::name(state.summary.name),
        .about = ArenaText::rules(state.summary.rules),
        .link = {Link::Kind::Challenge, connection.network().chainId, challenge.arena(), challenge.address()},
        .network = connection.network(),
        .code = code,
        .block = state.block,
        .content = {{"challenge", held}}};
    if (match) {
        const Entrant& a = state.entrants[entrantsOf(*match).first];
        const Entrant& b = state.entrants[entrantsOf(*match).second];
        page.about = ArenaText::joined({page.title, page.about});
        page.title = QCoreApplication::translate("SharedPage", "%1 against %2")
                         .arg(ArenaText::name(a.name), ArenaText::name(b.name));
        page.link.kind = Link::Kind::Battle;
        page.link.rivals = {a.bot, b.bot};
    }
    return page;
}

} // namespace lifechain
