#include "app/cli/arena/ArenaSession.h"

#include "app/text/errors/ChainCommandError.h"
#include "chain/arena/ChallengePayoffs.h"
#include "chain/arena/ResultsCsv.h"
#include "core/platform/PatternFile.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

Result<ChallengePayoffs> readPayoffs(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"CHALLENGE"}));
    LIFECHAIN_TRY(challenge, session.challenge());
    LIFECHAIN_TRY(state, challenge.read(console.monitor(tr("Reading"))));
    return ChallengePayoffs::read(session.connection(), challenge, state, console.monitor(tr("Playing")));
}

int countOption(const Arguments& arguments, const char* name, int otherwise)
{
    return static_cast<int>(std::min(arguments.number(name, otherwise), BigInt(1'000'000'000)));
}

std::uint64_t seedOption(const Arguments& arguments)
{
    return static_cast<std::uint64_t>(arguments.number("--seed") & std::numeric_limits<std::uint64_t>::max());
}

Result<> evolveChallenge(const Arguments& arguments, Console& console)
{
    const Evolution evolution{
        arguments.text("--model") == "moran" ? Evolution::Model::Moran : Evolution::Model::Ecological,
        countOption(arguments, "-g", Evolution().generations),
        countOption(arguments, "--members", Evolution().members), seedOption(arguments)};
    LIFECHAIN_CHECK(evolution.check(1));
    if (arguments.has("-o"))
        LIFECHAIN_CHECK(checkFileDestination(arguments.text("-o")));
    LIFECHAIN_TRY(payoffs, readPayoffs(arguments, console));
    const Monitor monitor = console.monitor(tr("Evolving"));
    LIFECHAIN_TRY(shares, arguments.has("-o")
                              ? writeSharesCsv(evolution, payoffs.matrix, arguments.text("-o"), monitor)
                              : evolution.run(payoffs.matrix, {}, monitor));

    std::vector<std::size_t> order(shares.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&shares](std::size_t index) { return shares[index]; });
    Report report;
    report.add("generation", tr("Generation"), BigInt(evolution.generations));
    QJsonArray all;
    for (const std::size_t index : order) {
        const QString name = QString::fromStdString(payoffs.matrix.names[index]);
        const QString bot = payoffs.bots[index].toString();
        all.append(QJsonObject{{"bot", bot}, {"name", name}, {"share", shares[index]}});
        report.addLine(QString::number(100 * shares[index], 'f', 2).rightJustified(6) + '%',
                       bot + "  " + name);
    }
    report.addKey("shares", all);
    console.print(report);
    return {};
}

Result<> putOnGrid(const Arguments& arguments, Console& console)
{
    constexpr int largestSide = 4'096;
    const int side = countOption(arguments, "--size", ChallengePayoffs::usualSide);
    if (side > largestSide)
        return fail(ChainCommandError::BadGridSide, field::Limit{largestSide});
    LIFECHAIN_CHECK(Console::checkDestination(arguments.text("-o")));
    LIFECHAIN_TRY(payoffs, readPayoffs(arguments, console));
    LIFECHAIN_TRY(pattern, payoffs.onGrid(side, seedOption(arguments)));
    LIFECHAIN_CHECK(console.writePattern(pattern, arguments.text("-o")));
    Report report;
    report.addKey("rule", QString::fromStdString(pattern.ruleText()));
    QJsonArray states;
    for (const Address& bot : payoffs.bots) {
        const QString name = QString::fromStdString(payoffs.matrix.names[states.size()]);
        report.addLine(tr("State %1").arg(states.size()), bot.toString() + "  " + name);
        states.append(QJsonObject{{"bot", bot.toString()}, {"name", name}});
    }
    report.addKey("states", states);
    console.print(report);
    return {};
}

} // namespace

std::vector<Command> evolutionCommands()
{
    using Kind = Option::Kind;
    const Option seed{"--seed", "N", tr("What chance is drawn from (default 0)"), Kind::Count};
    return {
        ArenaSession::reading(
            "evolve", tr("Let a challenge's strategies breed by their scores, without gas"),
            {ArenaSession::challengeArgument(),
             {"-g,--generations", "N", tr("How many generations (default 1000)"), Kind::Count},
             {"--model",
              "MODEL",
              tr("The kind of population (default ecological)"),
              Kind::Text,
              false,
              {"ecological", "moran"}},
             {"--members", "N", tr("In the Moran process: how many each strategy starts with (default 20)"),
              Kind::PositiveCount},
             seed,
             {"-o,--output", "OUT", tr("Write every generation's shares to this file, as CSV")}},
            evolveChallenge),
        ArenaSession::reading(
            "grid", tr("Write a pattern in which a challenge's strategies play their neighbours"),
            {ArenaSession::challengeArgument(),
             {"--size", "N", tr("The side of the torus (default 256)"), Kind::PositiveCount},
             seed,
             {"-o,--output", "OUT", tr("The pattern file, or - for standard output"), Kind::Text, true}},
            putOnGrid),
    };
}

} // namespace lifechain::cli
