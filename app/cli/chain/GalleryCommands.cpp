#include "app/cli/chain/ChainSubcommands.h"

#include "app/cli/chain/ChainSession.h"
#include "app/gallery/model/ListingOrder.h"
#include "chain/gallery/Gallery.h"
#include "chain/world/WorldName.h"

namespace lifechain::cli {
namespace {

QJsonObject jsonOf(const ListedWorld& world)
{
    const auto decimal = [](const BigInt& number) { return QString::fromStdString(number.str()); };
    return {{"world", world.address.toString()},
            {"name", world.name},
            {"rule", QString::fromStdString(world.rule.toString())},
            {"generation", decimal(world.generation)},
            {"fund_wei", decimal(world.endowment.fund.amount)},
            {"reward_wei", decimal(world.endowment.reward.amount)},
            {"interval", qint64{world.endowment.interval}},
            {"locked", world.endowment.isLocked},
            {"step_cost_wei", decimal(world.stepCost.amount)},
            {"pays", world.pays()}};
}

QString lineOf(const ListedWorld& world, const QString& coin)
{
    const Endowment& endowment = world.endowment;
    QStringList facts{QString::fromStdString(world.rule.toString()),
                      tr("generation %1").arg(world.generation.str().c_str())};
    if (endowment.fund == Wei()) {
        facts << tr("no fund");
    } else {
        facts << (endowment.isLocked ? tr("%1 %2 locked") : tr("%1 %2 not locked"))
                     .arg(endowment.fund.toShortString(), coin)
              << (world.pays() ? tr("pays %1 for a step of %2") : tr("pays only %1 for a step of %2"))
                     .arg(endowment.nextReward().toShortString(6), world.stepCost.toShortString(6));
    }
    // The name is a stranger's text, so it comes last, where it cannot pass for the facts.
    return facts.join(", ") + "  “" + world.name + "”";
}

Result<> listWorlds(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    const Connection& connection = session.connection();
    LIFECHAIN_TRY(worlds, readListedWorlds(connection.rpc(), console.monitor(tr("Reading the gallery"))));
    StepCosts costs;
    LIFECHAIN_CHECK(priceSteps(connection, costs, worlds, console.stop()));
    LIFECHAIN_TRY(arenas, readListedArenas(connection.rpc(), {}, console.stop()));

    Report report;
    QJsonArray worldRows;
    for (const ListedWorld& world : worlds) {
        worldRows << jsonOf(world);
        report.addLine(world.address.toString(), lineOf(world, session.network().coin));
    }
    if (worlds.empty())
        report.addLine(tr("Worlds"), tr("none are listed. “chain deploy --name NAME” lists one."));
    QJsonArray arenaRows;
    for (const ListedArena& arena : arenas) {
        arenaRows << QJsonObject{{"arena", arena.address.toString()},
                                 {"challenges", static_cast<qint64>(arena.challenges)},
                                 {"strategies", static_cast<qint64>(arena.strategies)}};
        report.addLine(
            arena.address.toString(),
            tr("an arena. Challenges: %1, strategies: %2").arg(arena.challenges).arg(arena.strategies));
    }
    report.addKey("worlds", worldRows);
    report.addKey("arenas", arenaRows);
    console.print(report);
    return {};
}

Result<> concludeListing(ChainSession& session, Report report)
{
    if (const auto fees = session.feesPaid())
        session.costs().addAmount(report, "cost_wei", tr("Cost"), *fees);
    session.conclude(report);
    return {};
}

Result<> giveName(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(name, cleanWorldName(arguments.text("NAME")));
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(world, session.openWorld());
    LIFECHAIN_TRY(listing, ListingWorkflow::ofWorld(world, name));
    const QString address = world.address().toString();
    LIFECHAIN_CHECK(runListing(session, listing,
                               name.isEmpty()
                                   ? tr("Take the world %1 out of the gallery.").arg(address)
                                   : tr("List the world %1 in the gallery as “%2”.").arg(address, name),
                               console));
    Report report;
    report.add("world", tr("World"), address);
    report.add("name", tr("Name"), name);
    return concludeListing(session, report);
}

Result<> addArenaToGallery(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(arena, addressArgument(arguments, "ARENA"));
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_CHECK(runListing(session, ListingWorkflow::ofArena(arena),
                               tr("List the arena %1 in the gallery.").arg(arena.toString()), console));
    Report report;
    report.add("arena", tr("Arena"), arena.toString());
    return concludeListing(session, report);
}

} // namespace

Result<> runListing(ChainSession& session, const std::shared_ptr<ListingWorkflow>& listing,
                    const QString& action, Console& console)
{
    const Order order = listingOrder(action, action, listing);
    LIFECHAIN_CHECK(
        session.run(listing, {.action = action, .question = order.question, .partTitle = order.partTitle}));
    if (listing->warning())
        console.warn(*listing->warning());
    return {};
}

std::vector<Command> galleryCommands()
{
    return {
        {"list", tr("Show the worlds and arenas that are listed on a chain"), ChainSession::withOptions({}),
         listWorlds},
        ChainSession::sending(
            "name", tr("Name one's own world, and list it in the gallery"),
            {worldArgument(), {"NAME", {}, tr("Its name, or \"\" to take it out of the gallery")}}, giveName),
        ChainSession::sending("list-arena", tr("List an arena in the gallery"),
                              {{"ARENA", {}, tr("The arena's address, or a link into it")}},
                              addArenaToGallery),
    };
}

} // namespace lifechain::cli
