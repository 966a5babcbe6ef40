#include "app/cli/arena/ArenaSession.h"

#include "chain/arena/DemonstrationWorkflow.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace lifechain::cli {
namespace {

QString rulesText(const ChallengeRules& rules)
{
    const QString turns = rules.turns == 1 ? tr("1 turn") : tr("%1 turns").arg(rules.turns);
    const QString game = rules.game == Game::Duel
                             ? tr("Life duel of %1").arg(turns)
                             : tr("dilemma of %1 with payoffs %2").arg(turns, rules.payoffs.toString());
    const QString noise = tr(", with %1% noise").arg(100.0 * rules.noise / ChallengeRules::noiseScale);
    return tr("%1 and %2 gas a move").arg(game).arg(rules.gasPerMove) +
           (rules.noise == 0 ? QString() : noise);
}

QJsonObject rulesJson(const ChallengeRules& rules)
{
    QJsonObject json{
        {"game", gameKeyword(rules.game)}, {"turns", rules.turns}, {"gas_per_move", rules.gasPerMove}};
    const auto& [reward, sucker, temptation, punishment] = rules.payoffs;
    if (rules.game == Game::Duel)
        json["seed"] = QString::number(rules.seed);
    else
        json["payoffs"] = QJsonArray{reward, sucker, temptation, punishment};
    json["noise"] = static_cast<double>(rules.noise) / ChallengeRules::noiseScale;
    json["entries_per_profile"] = rules.entriesPerProfile;
    json["open_for_seconds"] = qint64{rules.openFor.count()};
    return json;
}

/// `rules` with the limits that the options give in place of its own.
Result<ChallengeRules> withChosenLimits(ChallengeRules rules, const Arguments& arguments)
{
    if (arguments.has("--closes-in")) {
        LIFECHAIN_TRY(duration, ChallengeRules::parseDuration(arguments.text("--closes-in")));
        rules.openFor = duration;
    }
    rules.entriesPerProfile = static_cast<int>(
        std::min(arguments.number("--entries-per-profile", rules.entriesPerProfile), BigInt(1'000'000)));
    LIFECHAIN_CHECK(rules.check());
    return rules;
}

Result<> createChallenge(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(rules, chosenRules(arguments));
    const bool isDuel = rules.game == Game::Duel;
    if (isDuel && !arguments.has("--seed"))
        rules.seed = QRandomGenerator::global()->generate64();
    LIFECHAIN_TRY(
        name, cleanArenaName(arguments.text("--name", isDuel ? tr("Life duel") : tr("Prisoner's dilemma"))));
    LIFECHAIN_CHECK(withChosenLimits(rules, arguments));
    if (const auto warning = rules.warning())
        console.warn(*warning);

    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    LIFECHAIN_TRY(arena, session.arenaOrNew());
    rules = withChosenLimits(withUsualLimits(rules, session.chain().network(), arena.version()), arguments)
                .value();
    LIFECHAIN_CHECK(arena.createChallenge(0, name, rules));
    LIFECHAIN_TRY(owner, session.ownProfile(arena));
    LIFECHAIN_TRY(receipt, session.chain().transact(
                               arena.createChallenge(owner.id, name, rules).value(),
                               tr("Create the challenge “%1”, a %2.").arg(name, rulesText(rules))));
    LIFECHAIN_TRY(challenge, arena.challengeCreatedIn(receipt));

    Report report;
    report.add("challenge", tr("Challenge"), challenge.toString());
    report.add("rules", rulesJson(rules), tr("Rules"), rulesText(rules));
    if (rules.openFor.count() != 0)
        report.addLine(tr("Closes in"),
                       tr("%1 hours").arg(static_cast<double>(rules.openFor.count()) / 3'600));
    if (rules.entriesPerProfile != 0)
        report.addLine(tr("Entries"), tr("%1 for each profile").arg(rules.entriesPerProfile));
    report.add("profile", tr("Profile"), owner.label());
    report.add("arena", tr("Arena"), arena.address().toString());
    session.chain().conclude(report, receipt);
    return {};
}

Result<> listArena(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    LIFECHAIN_TRY(arena, session.arena());
    LIFECHAIN_TRY(state, arena.read(console.monitor(tr("Reading"))));

    Report report;
    report.add("arena", tr("Arena"), arena.address().toString());
    QJsonArray challenges;
    for (const ChallengeSummary& each : state.challenges) {
        const QString owner = state.profiles.at(each.owner).label();
        challenges.append(QJsonObject{
            {"challenge", each.address.toString()},
            {"name", each.name},
            {"profile", owner},
            {"rules", rulesJson(each.rules)},
            {"entrants", each.entrants},
            {"played", each.played},
            {"closes_at", each.closesAt.isValid() ? each.closesAt.toString(Qt::ISODate) : QJsonValue()},
            {"outstanding", each.outstanding()}});
        report.addLine(tr("Challenge"),
                       tr("%1  “%2” by %3: %4; %5 of %6 matches played")
                           .arg(each.address.toString(), each.name, owner, rulesText(each.rules),
                                QString::number(each.played), QString::number(each.matches())));
    }
    QJsonArray strategies;
    for (const ListedStrategy& each : state.strategies) {
        const QString owner = state.profiles.at(each.owner).label();
        strategies.append(QJsonObject{{"bot", each.bot.toString()},
                                      {"name", each.name},
                                      {"profile", owner},
                                      {"game", gameKeyword(each.game)}});
        report.addLine(tr("Strategy"), tr("%1  “%2” by %3").arg(each.bot.toString(), each.name, owner));
    }
    report.addKey("challenges", challenges);
    report.addKey("strategies", strategies);
    console.print(report);
    return {};
}

Result<> excludeStrategy(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"CHALLENGE", "BOT"}));
    LIFECHAIN_TRY(challenge, session.challenge());
    const Address bot = session.address("BOT");
    LIFECHAIN_TRY(call, challenge.exclude(bot));
    LIFECHAIN_TRY(state, challenge.read(console.monitor(tr("Reading"))));
    if (const auto entrant = state.entrantAt(bot); entrant && state.entrants[*entrant].isExcluded) {
        Report report;
        report.add("transaction", "", tr("Transaction"), tr("none, since that is so already"));
        session.chain().conclude(report);
        return {};
    }
    LIFECHAIN_TRY(
        receipt, session.chain().transact(call, tr("Exclude the strategy %1 from the challenge %2, for good.")
                                                    .arg(bot.toString(), challenge.address().toString())));
    session.chain().conclude({}, receipt);
    return {};
}

Result<> demonstrate(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(rules, chosenRules(arguments));
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    ChainSession& chain = session.chain();
    LIFECHAIN_TRY(key, chain.signer());
    const auto workflow = std::make_shared<DemonstrationWorkflow>(
        chain.connection(), key->address(),
        DemonstrationOptions{tr("Classic dilemma"), tr("Life duel"), rules});
    const Demonstration& demonstration = workflow->demonstration();
    const QString action = tr("Hold a demonstration tournament.");
    const auto question = [&](const OrderQuote&) {
        return action + ' ' + tr("The cost is of its first step.");
    };
    const Monitor bar = console.monitor(tr("Playing"));
    const auto observe = [&](const OrderEvent&) { bar.proceed(demonstration.progress()); };
    LIFECHAIN_CHECK(chain.run(workflow, {.action = action, .question = question, .observe = observe}));
    Report report;
    report.add("arena", tr("Arena"), demonstration.arena()->address().toString());
    report.add("dilemma", tr("Dilemma"), demonstration.challenge(Game::Dilemma)->toString());
    report.add("duel", tr("Duel"), demonstration.challenge(Game::Duel)->toString());
    chain.conclude(report);
    return {};
}

} // namespace

std::vector<Option> rulesOptions()
{
    using Kind = Option::Kind;
    return {
        {"--game", "GAME", tr("The game to play"), Kind::Text, false, {"dilemma", "duel"}},
        {"--turns", "N", tr("Each side's moves in a game (default 200, or 12 in a duel)"), Kind::Count},
        {"--payoffs", "R,S,T,P", tr("The dilemma's payoffs (default 3,0,5,1)")},
        {"--gas-per-move", "N", tr("The gas that a strategy gets for each move"), Kind::Count},
        {"--noise", "SHARE", tr("The share of the dilemma's moves that come out wrong, such as 0.05")},
        {"--seed", "N", tr("What a duel's openings are made from"), Kind::Count},
    };
}

Result<ChallengeRules> chosenRules(const Arguments& arguments, Game usualGame)
{
    const auto count = [&arguments](const char* name) -> std::optional<int> {
        if (!arguments.has(name))
            return std::nullopt;
        return static_cast<int>(std::min(arguments.number(name), BigInt(1'000'000'000)));
    };
    const Game game = arguments.text("--game", gameKeyword(usualGame)) == "duel" ? Game::Duel : Game::Dilemma;
    ChallengeRules rules = ChallengeRules::usual(game, count("--turns"));
    rules.gasPerMove = count("--gas-per-move").value_or(rules.gasPerMove);
    LIFECHAIN_TRY(noise, ChallengeRules::parseNoise(arguments.text("--noise", "0")));
    rules.noise = noise;
    LIFECHAIN_CHECK(rules.check());
    if (arguments.has("--payoffs")) {
        LIFECHAIN_TRY(payoffs, game == Game::Duel ? fail(ArenaError::DuelHasNoPayoffs)
                                                  : Payoffs::parse(arguments.text("--payoffs")));
        rules.payoffs = payoffs;
    }
    if (arguments.has("--seed") && (game != Game::Duel || arguments.number("--seed") >> 64 != 0))
        return fail(ArenaError::BadSeed);
    rules.seed = static_cast<std::uint64_t>(arguments.number("--seed"));
    return rules;
}

std::vector<Command> challengeCommands()
{
    std::vector<Option> options = rulesOptions();
    options.push_back({"--name", "NAME", tr("What the challenge is called")});
    options.push_back(
        {"--closes-in", "TIME",
         tr("How long it takes entries: 12h, 14d, never (default 14d, but never on a local chain)")});
    options.push_back({"--entries-per-profile", "N", tr("0 for no limit (default 3, but 0 on a local chain)"),
                       Option::Kind::Count});
    options.push_back({"--new-arena", {}, tr("Deploy a new arena even if one is known"), Option::Kind::Flag});
    return {
        ArenaSession::sending("create", tr("Create a challenge, and an arena if none is known"), options,
                              createChallenge),
        ArenaSession::sending("exclude", tr("Take a strategy that has not played out of your challenge"),
                              {ArenaSession::challengeArgument(), {"BOT", {}, tr("The strategy's address")}},
                              excludeStrategy),
        ArenaSession::reading("list", tr("List the arena's challenges and strategies"), {}, listArena),
        ArenaSession::sending(
            "demo", tr("On a local chain: hold a tournament of all the built-in strategies"),
            {{"--turns", "N", tr("The dilemma's turns (default 200)"), Option::Kind::Count}}, demonstrate),
    };
}

} // namespace lifechain::cli
