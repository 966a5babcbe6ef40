#include "app/cli/arena/ArenaSession.h"

#include "app/arena/model/ArenaText.h"
#include "app/share/model/PageOfResults.h"
#include "app/text/errors/ChainCommandError.h"
#include "chain/arena/ResultsCsv.h"
#include "chain/arena/sparring/Sparring.h"
#include "core/platform/PatternFile.h"

#include <QJsonArray>

#include <iostream>

namespace lifechain::cli {
namespace {

Result<> showStandings(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"CHALLENGE"}));
    LIFECHAIN_TRY(challenge, session.challenge());
    LIFECHAIN_TRY(state, challenge.read(console.monitor(tr("Reading"))));
    Report report;
    report.add("name", tr("Challenge"), state.summary.name);
    if (const QString limits = ArenaText::limits(state.summary); !limits.isEmpty())
        report.addLine(tr("Entries"), limits);
    report.addCount("outstanding", tr("Outstanding"), state.summary.outstanding());
    report.addKey("provisional", state.isProvisional());
    if (state.isProvisional())
        report.addLine(tr("Provisional"), tr("ranked by mean score, until every match is played"));
    QJsonArray table;
    for (const Standing& standing : state.standings()) {
        const Entrant& entrant = state.entrants[standing.entrant];
        const QString owner = state.profiles.at(entrant.owner).label();
        LIFECHAIN_TRY(flags, StrategyFlags::read(session.connection().rpc(), entrant,
                                                 state.summary.rules.game, console.stop()));
        table.append(QJsonObject{{"rank", standing.rank},
                                 {"bot", entrant.bot.toString()},
                                 {"name", entrant.name},
                                 {"profile", owner},
                                 {"score", qint64{entrant.score}},
                                 {"mean", entrant.meanScore()},
                                 {"played", entrant.played},
                                 {"faults", entrant.faults},
                                 {"flags", flagsJson(flags)}});
        const QString score = state.isProvisional() ? QString::number(entrant.meanScore(), 'f', 1)
                                                    : QString::number(entrant.score);
        const QString line = tr("%1  %2  “%3” by %4")
                                 .arg(score.rightJustified(7), entrant.bot.toString(), entrant.name, owner);
        report.addLine(tr("%1.").arg(standing.rank),
                       entrant.faults == 0 ? line
                                           : tr("%1, with %2").arg(line, ArenaText::faults(entrant.faults)));
        if (flags.any())
            report.addLine({}, tr("Flagged: %1").arg(flagsText(flags)));
    }
    QJsonArray excluded;
    for (const Entrant& entrant : state.entrants) {
        if (!entrant.isExcluded)
            continue;
        excluded.append(QJsonObject{{"bot", entrant.bot.toString()}, {"name", entrant.name}});
        report.addLine(tr("Excluded"), entrant.bot.toString() + "  " + entrant.name);
    }
    report.addKey("standings", table);
    report.addKey("excluded", excluded);
    console.print(report);
    return {};
}

Result<> exportResults(const Arguments& arguments, Console& console)
{
    const QString out = arguments.text("-o");
    if (out != "-")
        LIFECHAIN_CHECK(checkFileDestination(out));
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"CHALLENGE"}));
    LIFECHAIN_TRY(challenge, session.challenge());
    LIFECHAIN_TRY(state, challenge.read(console.monitor(tr("Reading"))));
    Report report;
    if (SharedPage::isNameOfOne(out)) {
        LIFECHAIN_TRY(
            page, pageOfResults(session.connection(), challenge, state, {}, console.monitor(tr("Reading"))));
        LIFECHAIN_CHECK(page.write(out));
        report.addCount("rows", tr("Rows"), state.summary.competitors());
        console.print(report);
        return {};
    }
    const QByteArray csv = arguments.has("--matches") ? matchesCsv(state) : standingsCsv(state);
    if (out == "-") {
        std::cout.write(csv.constData(), csv.size());
        return {};
    }
    LIFECHAIN_CHECK(replaceFile(out, csv));
    const qint64 rows = csv.count('\n') - 1;
    report.addCount("rows", tr("Rows"), rows);
    console.print(report);
    return {};
}

void addTurns(Report& report, const std::vector<DilemmaTurn>& turns)
{
    constexpr int turnsInLine = 60;
    std::array<QString, 2> moves;
    for (const DilemmaTurn& turn : turns) {
        for (const int side : {0, 1})
            moves[side] += turn.faulted[side] ? 'F' : turn.defected[side] ? 'D' : 'C';
    }
    report.addKey("moves_a", moves[0]);
    report.addKey("moves_b", moves[1]);
    for (int first = 0; first < std::ssize(turns); first += turnsInLine) {
        report.addLine(tr("From turn %1").arg(first + 1), "A " + moves[0].mid(first, turnsInLine));
        report.addLine({}, "B " + moves[1].mid(first, turnsInLine));
    }
}

QString moveKeywords(const DuelMove& move)
{
    const auto place = [](int cell) { return QString(" %1,%2").arg(cell % duelSide).arg(cell / duelSide); };
    if (move.kind == DuelMove::Kind::Pass)
        return move.isFault ? "fault" : "pass";
    if (move.kind == DuelMove::Kind::Kill)
        return "kill" + place(move.cell);
    return "birth" + place(move.cell) + place(move.sacrifices[0]) + place(move.sacrifices[1]);
}

void addGames(Report& report, const std::vector<DuelRecord>& games)
{
    QJsonArray all;
    for (const DuelRecord& game : games) {
        const auto cellsOf = [&game](int side, std::size_t moves) {
            return game.positions[moves].board().population(side ^ game.firstSide);
        };
        QJsonArray moves;
        for (std::size_t made = 0; made < game.moves.size(); ++made) {
            moves.append(moveKeywords(game.moves[made]));
            report.addLine(made == 0 ? tr("Game %1").arg(all.size() + 1) : QString(),
                           tr("%1 %2 leaving %3 to %4")
                               .arg((made + game.firstSide) % 2 == 0 ? "A" : "B")
                               .arg(moveKeywords(game.moves[made]), -24)
                               .arg(cellsOf(0, made + 1))
                               .arg(cellsOf(1, made + 1)));
        }
        all.append(QJsonObject{{"first", game.firstSide == 0 ? "a" : "b"},
                               {"moves", moves},
                               {"cells_a", cellsOf(0, game.moves.size())},
                               {"cells_b", cellsOf(1, game.moves.size())}});
    }
    report.addKey("games", all);
}

Result<std::array<Address, 2>> chosenRivals(const Arguments& arguments)
{
    LIFECHAIN_TRY(link, linkArgument(arguments, "CHALLENGE"));
    if (link && link->kind == Link::Kind::Battle && !arguments.has("BOT"))
        return link->rivals;
    if (!arguments.has("RIVAL"))
        return fail(ChainCommandError::NeedsRivals);
    LIFECHAIN_TRY(bot, addressArgument(arguments, "BOT"));
    LIFECHAIN_TRY(rival, addressArgument(arguments, "RIVAL"));
    return std::array{bot, rival};
}

Result<> checkPageDestination(const QString& path)
{
    if (!SharedPage::isNameOfOne(path))
        return fail(ChainCommandError::NotAPage, field::Path{path});
    return checkFileDestination(path);
}

Result<> showBattle(const Arguments& arguments, Console& console)
{
    if (arguments.has("-o"))
        LIFECHAIN_CHECK(checkPageDestination(arguments.text("-o")));
    LIFECHAIN_TRY(rivals, chosenRivals(arguments));
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"CHALLENGE"}));
    LIFECHAIN_TRY(challenge, session.challenge());
    LIFECHAIN_TRY(state, challenge.read(console.monitor(tr("Reading"))));
    LIFECHAIN_TRY(number, matchBetween(state, rivals));
    LIFECHAIN_TRY(found, challenge.battle(number, console.stop()));
    LIFECHAIN_TRY(faults, explainFaults(session.connection().rpc(), state, found, console.stop()));
    LIFECHAIN_TRY(arena, Arena::open(session.connection(), challenge.arena(), console.stop()));
    LIFECHAIN_TRY(comments, arena.comments({challenge.address(), number}, console.stop()));
    if (arguments.has("-o")) {
        LIFECHAIN_TRY(page, pageOfResults(session.connection(), challenge, state, number, {console.stop()}));
        LIFECHAIN_CHECK(page.write(arguments.text("-o")));
    }

    Report report;
    const QJsonObject outcome = matchJson(state, found.match);
    for (const QString& key : outcome.keys())
        report.addKey(key, outcome[key]);
    report.addLine(tr("Match %1").arg(number), matchText(state, found.match));
    if (found.rules.game == Game::Dilemma)
        addTurns(report, found.turns);
    else
        addGames(report, found.games);
    for (const int side : {0, 1}) {
        report.addKey(side == 0 ? "fault_details_a" : "fault_details_b", faultsJson(faults[side]));
        if (!faults[side].empty())
            report.addLine(tr("Faults"), state.entrants[found.match.entrants[side]].name);
        addFaultLines(report, faults[side]);
    }
    addComments(report, comments);
    console.print(report);
    return {};
}

} // namespace

QJsonObject matchJson(const ChallengeState& state, const Match& match)
{
    return {{"match", match.number},
            {"a", state.entrants[match.entrants[0]].bot.toString()},
            {"b", state.entrants[match.entrants[1]].bot.toString()},
            {"score_a", qint64{match.scores[0]}},
            {"score_b", qint64{match.scores[1]}},
            {"faults_a", match.faults[0]},
            {"faults_b", match.faults[1]}};
}

QString matchText(const ChallengeState& state, const Match& match)
{
    const auto side = [&](int index) {
        const QString text = tr("“%1” %2").arg(state.entrants[match.entrants[index]].name,
                                               QString::number(match.scores[index]));
        return match.faults[index] == 0 ? text
                                        : tr("%1 (%2)").arg(text, ArenaText::faults(match.faults[index]));
    };
    return side(0) + ", " + side(1);
}

QJsonArray flagsJson(const StrategyFlags& flags)
{
    QJsonArray keywords;
    for (const auto& [isSet, keyword] : {std::pair(flags.readsBlock, "block"),
                                         {flags.readsChangeableState, "state"},
                                         {flags.hasChanged, "code"}}) {
        if (isSet)
            keywords.append(keyword);
    }
    return keywords;
}

QString flagsText(const StrategyFlags& flags)
{
    QStringList words{flags.readsBlock ? tr("its moves depend on the block") : QString(),
                      flags.readsChangeableState ? tr("its moves may depend on changeable state") : QString(),
                      flags.hasChanged ? tr("its code has changed since it entered") : QString()};
    words.removeAll(QString());
    return words.join("; ");
}

std::vector<Command> resultCommands()
{
    const Option challenge = ArenaSession::challengeArgument();
    return {
        ArenaSession::reading("standings", tr("Show a challenge's leaderboard"), {challenge}, showStandings),
        ArenaSession::reading(
            "battle", tr("Show every move of a match, and its comments"),
            {challenge,
             {.names = "BOT",
              .help = tr("One strategy's address, unless CHALLENGE is a link to the battle"),
              .mayBeOmitted = true},
             {.names = "RIVAL", .help = tr("The other's"), .mayBeOmitted = true},
             {"-o,--output", "OUT", tr("Also write it as a page to share, named .html")}},
            showBattle),
        ArenaSession::reading(
            "export", tr("Write a challenge's standings as CSV, or as a page to share if OUT ends in .html"),
            {challenge,
             {"--matches", {}, tr("Write its matches instead"), Option::Kind::Flag},
             {"-o,--output", "OUT", tr("The file, or - for standard output"), Option::Kind::Text, true}},
            exportResults),
    };
}

} // namespace lifechain::cli
