#include "app/cli/chain/ChainSubcommands.h"

#include "app/cli/chain/ChainSession.h"
#include "app/text/errors/ChainCommandError.h"
#include "chain/explorer/TransactionDetails.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

QJsonValue decodedJson(const std::optional<Decoded>& decoded)
{
    if (!decoded)
        return {};
    QJsonArray arguments;
    for (const auto& [name, value] : decoded->arguments)
        arguments.append(QJsonObject{{"name", name}, {"value", value}});
    return QJsonObject{{"name", decoded->name}, {"arguments", arguments}};
}

void addOutcome(Report& report, const TransactionDetails& details, const CostReport& costs)
{
    const Receipt& receipt = *details.receipt;
    report.add("block", tr("Block"), QString::number(receipt.block));
    report.add("block_hash", tr("Block's hash"), toHex(receipt.blockHash));
    report.add("time", tr("Time"), details.time.toString(Qt::ISODate));
    report.addCount("gas_used", tr("Gas used"), receipt.gasUsed);
    costs.addAmount(report, "cost_wei", tr("Fee"), receipt.cost);
    costs.addAmount(report, "reward_wei", tr("Reward"), details.reward);
    if (receipt.deployed)
        report.add("deployed", tr("Deployed"), receipt.deployed->toString());
    QJsonArray events;
    for (const EventLog& log : receipt.logs) {
        const std::optional<Decoded>& event = details.events[events.size()];
        QStringList topics;
        for (const Word& topic : log.topics)
            topics << toHex(topic);
        events.append(QJsonObject{{"contract", log.contract.toString()},
                                  {"topics", QJsonArray::fromStringList(topics)},
                                  {"data", toHex(log.data)},
                                  {"decoded", decodedJson(event)}});
        report.addLine(tr("Event"),
                       log.contract.toString() + "  " +
                           (event ? event->toString() : topics.join(' ') + ' ' + toHex(log.data)));
    }
    report.addKey("events", events);
}

Result<> showTransaction(const Arguments& arguments, Console& console)
{
    const auto hash = fromHex(arguments.text("HASH").trimmed());
    if (!hash || hash->size() != sizeof(Hash))
        return fail(ChainCommandError::BadHash);
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(details, TransactionDetails::read(session.connection(), toWord(fromBigEndian(*hash)),
                                                    console.stop()));

    Report report;
    report.add("transaction", tr("Transaction"), toHex(details.hash));
    report.add("state", tr("State"),
               QString(!details.receipt             ? "pending"
                       : details.receipt->succeeded ? "mined"
                                                    : "reverted"));
    report.add("from", tr("From"), details.from.toString());
    if (details.to)
        report.add("to", tr("To"), details.to->toString());
    report.addCount("nonce", tr("Nonce"), details.nonce);
    session.costs().addAmount(report, "value_wei", tr("Amount"), details.value);
    report.addKey("data", toHex(details.data));
    report.addKey("call", decodedJson(details.call));
    if (details.call)
        report.addLine(tr("Call"), details.call->toString());
    else if (!details.data.empty())
        report.addLine(tr("Call data"),
                       details.to ? toHex(details.data) : tr("%1 bytes of code").arg(details.data.size()));
    if (details.receipt)
        addOutcome(report, details, session.costs());
    console.print(report);
    return {};
}

} // namespace

Command transactionCommand()
{
    return {"show", tr("Show a transaction's block, call, events and reward"),
            ChainSession::withOptions({{"HASH", {}, tr("The transaction's hash")}}), showTransaction};
}

} // namespace lifechain::cli
