#include "app/cli/arena/ArenaSession.h"

#include "app/arena/model/ArenaText.h"
#include "app/arena/model/FaultText.h"
#include "app/cli/chain/Install.h"
#include "app/text/errors/ChainCommandError.h"
#include "app/text/errors/ErrorText.h"
#include "chain/arena/sparring/Sparring.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

void addBout(Report& report, QJsonArray& all, const Bout& bout, const QString& source)
{
    const auto [score, against] = bout.battle.match.scores;
    const int faults = bout.battle.match.faults[0];
    QJsonArray used;
    QJsonArray allowed;
    for (const MoveGas& move : bout.gas) {
        used.append(move.used);
        allowed.append(move.offered);
    }
    QJsonArray logs;
    for (const LogLine& log : bout.logs)
        logs.append(QJsonObject{{"turn", log.turn}, {"text", log.text}});
    all.append(
        QJsonObject{{"opponent", bout.opponentAddress ? bout.opponentAddress->toString() : bout.opponentId},
                    {"name", bout.opponent},
                    {"score", qint64{score}},
                    {"opponent_score", qint64{against}},
                    {"faults", faults},
                    {"fault_details", faultsJson(bout.faults)},
                    {"gas_used", used},
                    {"gas_allowed", allowed},
                    {"logs", logs}});

    QString line = tr("%1 to %2").arg(score).arg(against);
    if (faults > 0)
        line = tr("%1, with %2").arg(line, ArenaText::faults(faults));
    if (const auto dearest = std::ranges::max_element(bout.gas, {}, &MoveGas::used);
        dearest != bout.gas.end())
        line += tr("; at most %1 gas of %2, on turn %3")
                    .arg(dearest->used)
                    .arg(dearest->offered)
                    .arg(dearest->turn);
    report.addLine(bout.opponent, line);
    addFaultLines(report, bout.faults, source);
}

void reportSparring(const SparringResult& result, const Contender& own, const QString& source,
                    Console& console)
{
    for (const Error& warning : result.warnings)
        console.warn(warning);
    const StrategyFlags flags{own.scan.readsBlock, own.scan.readsChangeableState};
    Report report;
    QJsonArray all;
    bool hasLogs = false;
    // The logs can run to thousands of lines, so they come before the scores.
    for (const Bout& bout : result.bouts) {
        for (const LogLine& log : bout.logs)
            report.addLine(bout.opponent, tr("Turn %1 logs: %2").arg(QString::number(log.turn), log.text));
        hasLogs = hasLogs || !bout.logs.empty();
    }
    for (const Bout& bout : result.bouts)
        addBout(report, all, bout, source);
    report.addKey("bouts", all);
    report.addKey("flags", flagsJson(flags));
    if (flags.any())
        report.addLine(tr("Flagged"), flagsText(flags));
    if (result.among > 0) {
        report.add("place", result.place, tr("It would place"),
                   tr("%1 of %2").arg(result.place).arg(result.among));
        report.addKey("among", result.among);
    }
    const auto hasFaults = [](const Bout& bout) { return !bout.faults.empty(); };
    if (!Sparring::hasScratchNode() &&
        ((own.scan.callsConsole && !hasLogs) || std::ranges::any_of(result.bouts, hasFaults)))
        console.note(tr(
            "With Anvil, sparring shows logs and every fault's line. Add --install to fetch it with npm."));
    console.print(report);
}

Result<> sparStrategy(const Arguments& arguments, Console& console)
{
    const bool hasChallenge = arguments.has("--challenge");
    for (const Option& option : hasChallenge ? rulesOptions() : std::vector<Option>()) {
        if (arguments.has(option.names))
            return fail(ChainCommandError::RulesWithChallenge, field::Option{option.names});
    }
    const auto address = strategyAddress(arguments);
    LIFECHAIN_TRY(own, address ? Contender() : chosenStrategy(arguments, console));
    if (arguments.has("--install") && !Sparring::hasScratchNode())
        LIFECHAIN_CHECK(installPackage(anvilPackage(), console));

    std::optional<ArenaSession> session;
    if (address || hasChallenge || arguments.has("--arena") || !Sparring::hasScratchNode()) {
        LIFECHAIN_TRY(opened, ArenaSession::open(arguments, console, {"--challenge"}));
        session.emplace(std::move(opened));
    }
    if (address) {
        LIFECHAIN_TRY(deployed, Contender::at(session->connection().rpc(), *address, {}, console.stop()));
        own = std::move(deployed);
    }
    LIFECHAIN_TRY(rules, chosenRules(arguments, own.game));
    LIFECHAIN_TRY(sparring, Sparring::open(session ? std::optional(session->connection()) : std::nullopt,
                                           console.stop()));
    Result<SparringResult> result;
    if (hasChallenge) {
        LIFECHAIN_TRY(challenge, session->challenge("--challenge"));
        LIFECHAIN_TRY(state, challenge.read(console.monitor(tr("Reading"))));
        result = sparring.withEntrants(state, own, console.monitor(tr("Sparring")));
    } else {
        result = sparring.withBuiltIns(rules, own, console.monitor(tr("Sparring")));
    }
    LIFECHAIN_CHECK(result);
    reportSparring(*result, own, arguments.text("STRATEGY"), console);
    return {};
}

} // namespace

QJsonArray faultsJson(const std::vector<FaultDetail>& faults)
{
    constexpr std::array kinds{"revert", "panic", "out of gas", "state write", "illegal move"};
    QJsonArray all;
    for (const auto& [turn, kind, reason, place] : faults) {
        const bool isQuoted = reason.is(FaultError::RevertedSaying);
        QJsonObject fault{{"turn", turn},
                          {"kind", kinds[static_cast<int>(kind)]},
                          {"reason", isQuoted ? QString::fromStdString(reason.field<field::Reason>()->value)
                                              : errorText(reason)},
                          {"line", place.line > 0 ? place.line : QJsonValue()}};
        if (!place.file.isEmpty())
            fault["file"] = place.file;
        all.append(fault);
    }
    return all;
}

void addFaultLines(Report& report, const std::vector<FaultDetail>& faults, const QString& source)
{
    for (const FaultText::Group& group : FaultText::grouped(faults, source))
        report.addLine({}, group.text);
}

Command sparCommand()
{
    std::vector<Option> options = rulesOptions();
    options.insert(options.begin(), strategyArgument());
    options.push_back(
        {"--challenge", "ADDRESS", tr("Play that challenge's entrants instead, under its rules")});
    options.push_back({"--install", {}, tr("Install Anvil with npm if it is absent"), Option::Kind::Flag});
    return ArenaSession::reading("spar", tr("Try a strategy against the built-in ones, for free"), options,
                                 sparStrategy);
}

} // namespace lifechain::cli
