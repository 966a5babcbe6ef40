#include "app/cli/Commands.h"

#include "app/cli/chain/ChainSession.h"
#include "app/cli/chain/ChainSubcommands.h"
#include "app/text/errors/ChainCommandError.h"
#include "chain/sending/Replacement.h"
#include "chain/sending/orders/CallWorkflow.h"
#include "chain/wallet/Accounts.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

Result<> sendCoins(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(to, recipientOf(arguments));
    const bool all = arguments.text("AMOUNT").trimmed().toLower() == "all";
    LIFECHAIN_TRY(amount, all ? Wei{1} : parseAmount(arguments.text("AMOUNT")));
    if (amount == Wei())
        return fail(CodecError::AmountZero);
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_CHECK(session.connection().mayPay(to));

    const auto payment = CallWorkflow::payment(to, all ? std::nullopt : std::optional(amount));
    const QString action = tr("Send %1 to %2.");
    Wei sent;
    const auto question = [&](const OrderQuote& quote) {
        sent = quote.whole.transaction.value;
        return action.arg(session.costs().amountText(sent), to.toString());
    };
    LIFECHAIN_CHECK(session.run(
        payment,
        {action.arg(all ? tr("everything") : session.costs().amountText(amount), to.toString()), question}));
    Report report;
    session.costs().addAmount(report, "sent_wei", tr("Sent"), sent);
    session.conclude(report, *payment->receipt());
    return {};
}

/// The state's stable name for JSON, and its translated name.
std::pair<QString, QString> namesOf(const JournalEntry& entry)
{
    switch (entry.state) {
    case JournalEntry::State::Pending:
        return {"pending", tr("pending")};
    case JournalEntry::State::Dropped:
        return {"pending", tr("dropped")};
    case JournalEntry::State::Unknown:
        return {"unknown", tr("unknown")};
    case JournalEntry::State::Refused:
        return {"refused", tr("refused")};
    case JournalEntry::State::Mined:
        if (!entry.isSafe)
            return {"included", tr("included")};
        return {"mined", tr("mined")};
    case JournalEntry::State::Reverted:
        return {"reverted", tr("reverted")};
    case JournalEntry::State::Replaced:
        return {"replaced", tr("replaced")};
    case JournalEntry::State::Lost:
        return {"lost", tr("lost")};
    case JournalEntry::State::Undone:
        return {"undone", tr("undone")};
    }
    return {};
}

Result<> showStatus(const Arguments& arguments, Console& console)
{
    constexpr int shown = 20;
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(key, session.signer());
    const Address account = key->address();
    LIFECHAIN_TRY(backlog, session.review());
    // Poll each once to find those mined meanwhile. The poll records its outcome in the journal.
    for (const JournalEntry& entry : backlog.pending) {
        PendingTransaction pending = session.sender().watch(entry);
        std::ignore = session.sender().poll(pending, console.stop());
    }
    if (!backlog.pending.empty())
        LIFECHAIN_CHECK(session.review());
    LIFECHAIN_TRY(balance, session.connection().rpc().balance(account, console.stop()));
    LIFECHAIN_TRY(entries, session.sender().journal().latest(account, shown));

    Report report;
    report.add("address", tr("Account"), account.toString());
    session.costs().addAmount(report, "balance_wei", tr("Balance"), balance);
    QJsonArray list;
    if (entries.empty())
        report.add("transactions", list, tr("Transactions"), tr("none"));
    for (const JournalEntry& entry : entries) {
        const auto [state, stateText] = namesOf(entry);
        const QString hash = toHex(entry.signedForm.hash);
        const QString action = OrderProgress::actionOf(entry);
        list.append(QJsonObject{{"transaction", hash},
                                {"nonce", static_cast<qint64>(entry.transaction.nonce)},
                                {"state", state},
                                {"dropped", entry.state == JournalEntry::State::Dropped},
                                {"action", action},
                                {"cost_wei", entry.hasRun() ? entry.fee.amount.str().c_str() : "0"}});
        report.add("transactions", list, tr("%1, %2").arg(entry.transaction.nonce).arg(stateText),
                   hash + "  " + action);
    }
    console.print(report);
    return {};
}

Result<> resumePending(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(backlog, session.review());
    OrderRequest request;
    for (const JournalEntry& entry : backlog.dropped) {
        if (!entry.mayBeSentTo(session.network()))
            continue;
        const QString action = tr("Resend: %1").arg(OrderProgress::actionOf(entry));
        // The command is itself the request, so a script needs no `--yes`.
        if (session.asks())
            LIFECHAIN_CHECK(session.confirm(action, quoteOf(entry)));
        else
            console.note(action);
        request.resends.insert(entry.id);
    }
    qint64 finished = 0;
    bool isRefused = false;
    request.observe = [&](const OrderEvent& event) {
        finished += event.receipt && event.receipt->succeeded ? 1 : 0;
        isRefused = isRefused || (event.problem && event.problem->is(ChainError::Refused));
    };
    LIFECHAIN_CHECK(session.run(CallWorkflow::nothing(), request));
    Report report;
    report.addCount("finished", tr("Finished"), finished);
    console.print(report);
    return isRefused ? fail(ChainCommandError::ResendRefused) : Result<>();
}

Result<> replacePending(JournalEntry::Purpose purpose, const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ChainSession::open(arguments, console));
    LIFECHAIN_TRY(backlog, session.review());
    if (backlog.pending.empty() && backlog.dropped.empty())
        return fail(ChainCommandError::NothingPending);
    const JournalEntry& oldest = (backlog.pending.empty() ? backlog.dropped : backlog.pending).front();

    const Sender& sender = session.sender();
    LIFECHAIN_TRY(replacement,
                  prepareReplacement(sender, oldest, purpose, session.feeLimits(), console.stop()));
    const bool cancels = purpose == JournalEntry::Purpose::Cancel;
    LIFECHAIN_CHECK(session.confirm((cancels ? tr("Cancel: %1") : tr("Speed up: %1")).arg(oldest.memo.action),
                                    {replacement}));
    replacement.confirmed = true;
    LIFECHAIN_TRY(pending,
                  sender.replace(oldest, purpose, replacement, *session.signer().value(), console.stop()));
    pending.waitsUntilSafe = arguments.has("--wait-safe");
    const auto receipt = sender.wait(pending, console.stop());
    if (!receipt && receipt.error().is(ChainError::NonceUsed))
        return fail(ChainError::NoLongerPending);
    LIFECHAIN_CHECK(receipt);
    if (!receipt->succeeded)
        return fail(ChainError::MinedButReverted, field::Hash{toHex(receipt->transaction)});
    Report report;
    session.costs().addReceipt(report, *receipt);
    console.print(report);
    std::ignore = sender.journal().markReported(oldest.from, std::array{oldest.nonce()});
    return {};
}

} // namespace

Command walletCommand()
{
    using Purpose = JournalEntry::Purpose;
    std::vector<Command> parts = accountCommands();
    std::ranges::copy(nodeCommands(), std::back_inserter(parts));
    parts.insert(
        parts.end(),
        {
            ChainSession::sending(
                "send", tr("Send coins to an address"),
                {{"TO", {}, tr("Who gets them: an address, or the name of one of your accounts")},
                 {"AMOUNT", {}, tr("How many, or “all”")}},
                sendCoins),
            {"status", tr("Show the account's balance and its latest transactions"),
             ChainSession::withOptions({}), showStatus},
            transactionCommand(),
            {"resume", tr("Wait for earlier transactions, and resend those that the node has dropped"),
             ChainSession::withOptions({}), resumePending},
            ChainSession::sending("speed-up", tr("Offer more for the oldest pending transaction"), {},
                                  std::bind_front(replacePending, Purpose::Faster)),
            ChainSession::sending("cancel", tr("Call off the oldest pending transaction"), {},
                                  std::bind_front(replacePending, Purpose::Cancel)),
        });
    return {"wallet", tr("Keep accounts and nodes, send coins and see to transactions"), {}, {}, parts};
}

} // namespace lifechain::cli
