#include "app/cli/Commands.h"

#include "app/cli/ChainSession.h"
#include "chain/clients/World.h"
#include "core/rules/RuleParser.h"

namespace lifechain::cli {
namespace {

class ChainCommand
{
    Q_DECLARE_TR_FUNCTIONS(ChainCommand)

public:
    static Command describe()
    {
        using Kind = Option::Kind;
        const Option world{"WORLD", {}, tr("The world's address")};
        return {
            "chain",
            tr("Deploy, edit, step and read worlds on an Ethereum chain"),
            {},
            {},
            {
                {"deploy", tr("Deploy a new world, with a few gliders"),
                 ChainSession::withOptions({
                     {"--size", "N", tr("Cells along one side: 32"), Kind::PositiveCount},
                     {"--rule", "R", tr("Its rule: B3/S23")},
                     {"--open", {}, tr("Let anyone edit it, not only its owner"), Kind::Flag},
                 }),
                 deploy},
                {"set", tr("Replace a world's cells with a pattern"),
                 ChainSession::withOptions({world, {"FILE", {}, tr("The pattern, or - for standard input")}}),
                 set},
                {"step", tr("Advance a world, in one transaction"),
                 ChainSession::withOptions(
                     {world,
                      {"-g,--generations", "N", tr("Generations to advance (default 1)"), Kind::Count}}),
                 step},
                {"get", tr("Read a world, and report on it or save it"),
                 ChainSession::withOptions({
                     world,
                     {"--generation", "G", tr("Fail unless the world is at this generation"), Kind::Count},
                     {"-o,--output", "OUT", tr("Save its cells, or print them as RLE with -")},
                 }),
                 get},
            }};
    }

private:
    struct OpenWorld {
        ChainSession session;
        World world;
    };

    static Result<OpenWorld> openWorld(const Arguments& arguments, Console& console)
    {
        const auto address = Address::parse(arguments.text("WORLD"));
        LIFECHAIN_CHECK(address);
        const auto session = ChainSession::open(arguments, console);
        LIFECHAIN_CHECK(session);
        const auto world = World::open(session->connection(), *address, console.stop());
        LIFECHAIN_CHECK(world);
        return OpenWorld{*session, *world};
    }

    static Result<> deploy(const Arguments& arguments, Console& console)
    {
        constexpr int side = 32;
        if (const BigInt size = arguments.number("--size", side); size != side)
            return fail(WorldError::UnsupportedSize, size);
        const auto rule = parseRule(arguments.text("--rule", "B3/S23").toStdString());
        LIFECHAIN_CHECK(rule);
        if (*rule != Rule() && *rule != Rule().on(Grid::torus(side, side)))
            return fail(WorldError::UnsupportedRule, rule->toString());

        auto session = ChainSession::open(arguments, console);
        LIFECHAIN_CHECK(session);
        const bool open = arguments.has("--open");
        const auto receipt = session->transact(World::deployment(open),
                                               open ? tr("Deploy a world that anyone may edit.")
                                                    : tr("Deploy a world that only this account may edit."));
        LIFECHAIN_CHECK(receipt);
        if (!receipt->deployed)
            return fail(RpcError::BadReply, session->connection().network().host.toStdString(),
                        "eth_getTransactionReceipt");
        Report report;
        report.add("world", tr("World"), receipt->deployed->toString());
        session->addReceipt(report, *receipt);
        console.print(report);
        return {};
    }

    static Result<> set(const Arguments& arguments, Console& console)
    {
        const auto pattern = console.readPattern(arguments.text("FILE"));
        LIFECHAIN_CHECK(pattern);
        auto target = openWorld(arguments, console);
        LIFECHAIN_CHECK(target);
        const auto fitted = fitToWorld(*pattern, target->world.rule());
        LIFECHAIN_CHECK(fitted);
        for (const Error& warning : fitted->warnings)
            console.warn(warning);
        return change(*target, target->world.setCells(fitted->cells),
                      tr("Replace the cells of the world %1.").arg(target->world.address().toString()),
                      console);
    }

    static Result<> step(const Arguments& arguments, Console& console)
    {
        auto target = openWorld(arguments, console);
        LIFECHAIN_CHECK(target);
        const BigInt generations = arguments.number("-g", 1);
        const auto call = target->world.step(generations);
        LIFECHAIN_CHECK(call);
        return change(
            *target, *call,
            tr("Step the world %1 by %2.").arg(target->world.address().toString(), generations.str().c_str()),
            console);
    }

    /// Reports the board that this very transaction left, whatever others have done since.
    static Result<> change(OpenWorld& target, const Call& call, const QString& action, Console& console)
    {
        const auto receipt = target.session.transact(call, action);
        LIFECHAIN_CHECK(receipt);
        const auto board = target.world.boardAfter(*receipt);
        if (!board)
            return fail(WorldError::NotAWorld, target.world.address().toString().toStdString());
        Report report = boardReport(*board);
        target.session.addReceipt(report, *receipt);
        console.print(report);
        return {};
    }

    static Result<> get(const Arguments& arguments, Console& console)
    {
        if (arguments.has("-o"))
            LIFECHAIN_CHECK(Console::checkDestination(arguments.text("-o")));
        const auto target = openWorld(arguments, console);
        LIFECHAIN_CHECK(target);
        const auto state = target->world.read(console.stop());
        LIFECHAIN_CHECK(state);
        const Pattern& board = state->pattern;
        if (const BigInt wanted = arguments.number("--generation", board.generation);
            wanted != board.generation)
            return fail(WorldError::NoHistory, wanted, board.generation);
        if (arguments.has("-o"))
            LIFECHAIN_CHECK(console.writePattern(board, arguments.text("-o")));

        Report report = boardReport(board);
        report.add("rule", tr("Rule"), QString::fromStdString(board.rule.toString()));
        report.add("owner", tr("Owner"), state->owner.toString());
        report.add("open", state->open, tr("Edits"), state->open ? tr("by anyone") : tr("by the owner"));
        report.add("block", static_cast<qint64>(state->block), tr("Block"), QString::number(state->block));
        console.print(report);
        return {};
    }

    static Report boardReport(const Pattern& board)
    {
        Report report;
        report.add("generation", tr("Generation"), board.generation);
        report.add("population", tr("Population"), board.cells.population());
        return report;
    }
};

} // namespace

Command chainCommand()
{
    return ChainCommand::describe();
}

} // namespace lifechain::cli
