#include "app/cli/chain/ChainSubcommands.h"

#include "app/cli/chain/ChainSession.h"
#include "app/text/FundText.h"
#include "chain/world/Ownership.h"

#include <QJsonDocument>

#include <cstdio>

namespace lifechain::cli {
namespace {

/// `action` has a place for the world's address. `locks` if the change also locks the fund.
Result<> changeOwner(const Arguments& arguments, Console& console, const QString& action,
                     const std::function<Result<Call>(const World&)>& makeCall, bool locks = false)
{
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(world, session.openWorld());
    LIFECHAIN_TRY(call, makeCall(world));
    LIFECHAIN_TRY(terms, locks ? reviewLocking(session, world, console) : QString());
    LIFECHAIN_TRY(receipt, session.transact(call, action.arg(world.address().toString()) + terms));
    Report report;
    // The transaction is mined, so a failure to read the world must not fail the command.
    if (const auto state = world.read(console.stop(), receipt.block)) {
        if (state->owner != Address())
            report.add("owner", tr("Owner"), state->owner.toString());
        else
            report.addLine(tr("Owner"), tr("nobody, and the fund is locked for good"));
        if (state->pendingOwner != Address())
            report.add("pending_owner", tr("Offered to"), state->pendingOwner.toString());
    }
    session.conclude(report, receipt);
    return {};
}

Result<> offer(const Arguments& arguments, Console& console)
{
    const bool withdraws = arguments.text("TO").trimmed().toLower() == "nobody";
    LIFECHAIN_TRY(to, withdraws ? Address() : recipientOf(arguments));
    const QString action =
        to == Address() ? tr("Withdraw the offer of the world %1.")
                        : tr("Offer the world %2 and its fund to %1, who must accept it.").arg(to.toString());
    return changeOwner(arguments, console, action, [&](const World& world) -> Result<Call> {
        LIFECHAIN_TRY(isContract, isContractAccount(world.rpc(), to, console.stop()));
        if (isContract)
            console.note(tr("Warning: %1").arg(FundText::offeredToContract(to.toString())));
        return offerWorld(world, to);
    });
}

Result<> accept(const Arguments& arguments, Console& console)
{
    return changeOwner(arguments, console, tr("Become the owner of the world %1."), acceptWorld);
}

Result<> renounce(const Arguments& arguments, Console& console)
{
    return changeOwner(arguments, console,
                       tr("Give up the world %1 for good. Its fund is then locked, and nobody can name it, "
                          "nor edit it unless it is open."),
                       renounceWorld, true);
}

Result<> printAbi(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(world, session.openWorld());
    const QByteArray abi = world.abi();
    if (arguments.has("--json"))
        console.print(Report({{"abi", QJsonDocument::fromJson(abi).array()}}));
    else
        std::ignore = std::fwrite(abi.constData(), 1, abi.size(), stdout);
    return {};
}

} // namespace

std::vector<Command> ownerCommands()
{
    return {
        ChainSession::sending(
            "transfer", tr("Offer one's own world to another account"),
            {worldArgument(), {"TO", {}, tr("The account, or “nobody” to withdraw the offer")}}, offer),
        ChainSession::sending("accept", tr("Accept a world that was offered"), {worldArgument()}, accept),
        ChainSession::sending("renounce", tr("Leave one's own world without an owner for good"),
                              {worldArgument()}, renounce),
        {"abi", tr("Print a world's ABI"), ChainSession::withOptions({worldArgument()}), printAbi},
    };
}

} // namespace lifechain::cli
