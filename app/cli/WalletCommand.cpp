#include "app/cli/Commands.h"

#include "app/cli/ChainSession.h"
#include "app/cli/ChainSubcommands.h"
#include "app/common/ChainCommandError.h"
#include "chain/clients/Endowment.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

/// The `wallet` commands that use a node.
class WalletCommand
{
    Q_DECLARE_TR_FUNCTIONS(WalletCommand)

public:
    static Command describe()
    {
        using Purpose = JournalEntry::Purpose;
        std::vector<Command> parts = accountCommands();
        parts.insert(
            parts.end(),
            {
                ChainSession::sending(
                    "send", tr("Send coins to an address"),
                    {{"TO", {}, tr("Who gets them")}, {"AMOUNT", {}, tr("How many, or “all”")}}, send),
                {"status", tr("Show the account's balance and its latest transactions"),
                 ChainSession::withOptions({}), status},
                {"resume", tr("See through the transactions that were left under way"),
                 ChainSession::withOptions({}), resume},
                ChainSession::sending("speed-up", tr("Offer more for the oldest pending transaction"), {},
                                      std::bind_front(outbid, Purpose::Faster)),
                ChainSession::sending("cancel", tr("Call off the oldest pending transaction"), {},
                                      std::bind_front(outbid, Purpose::Cancel)),
            });
        return {"wallet", tr("Keep accounts, send coins and see to transactions"), {}, {}, parts};
    }

private:
    static Result<> send(const Arguments& arguments, Console& console)
    {
        const auto to = Address::parse(arguments.text("TO"));
        LIFECHAIN_CHECK(to);
        const bool all = arguments.text("AMOUNT").trimmed().toLower() == "all";
        const auto amount = all ? Wei{1} : parseAmount(arguments.text("AMOUNT"));
        LIFECHAIN_CHECK(amount);
        if (*amount == Wei())
            return fail(CodecError::AmountZero);
        auto session = ChainSession::open(arguments, console);
        LIFECHAIN_CHECK(session);
        LIFECHAIN_CHECK(session->connection().mayPay(*to));

        auto prepared = session->prepare({.to = *to, .value = *amount});
        if (!prepared)
            return fail(explainPayment(session->connection(), {.to = *to}, prepared.error(), console.stop()));
        if (all)
            prepared = session->connection().prepareSweep(*to, prepared->from, console.stop(),
                                                          session->feeCeiling());
        LIFECHAIN_CHECK(prepared);
        const Call payment{.to = *to, .value = prepared->transaction.value};
        const QString action = tr("Send %1 to %2.").arg(session->amountText(payment.value), to->toString());
        LIFECHAIN_CHECK(session->confirm(action, *prepared));
        const auto receipt = session->submit(payment, *prepared, action);
        LIFECHAIN_CHECK(receipt);
        Report report;
        session->addAmount(report, "sent_wei", tr("Sent"), payment.value);
        session->addReceipt(report, *receipt);
        session->conclude(report);
        return {};
    }

    /// The JSON value never changes, and the other is for people.
    static std::pair<QString, QString> namesOf(JournalEntry::State state)
    {
        switch (state) {
        case JournalEntry::State::Pending:
            return {"pending", tr("pending")};
        case JournalEntry::State::Refused:
            return {"refused", tr("refused")};
        case JournalEntry::State::Mined:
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

    static Result<> status(const Arguments& arguments, Console& console)
    {
        constexpr int shown = 20;
        auto session = ChainSession::open(arguments, console);
        LIFECHAIN_CHECK(session);
        const auto key = session->signer();
        LIFECHAIN_CHECK(key);
        const Address account = (*key)->address();
        const auto balance = session->connection().rpc().balance(account, console.stop());
        LIFECHAIN_CHECK(balance);
        const auto entries = session->sender().journal().latest(account, shown);
        LIFECHAIN_CHECK(entries);

        Report report;
        report.add("address", tr("Account"), account.toString());
        session->addAmount(report, "balance_wei", tr("Balance"), *balance);
        QJsonArray list;
        if (entries->empty())
            report.add("transactions", list, tr("Transactions"), tr("none"));
        for (const JournalEntry& entry : *entries) {
            const auto [state, stateText] = namesOf(entry.state);
            const QString hash = toHex(entry.signedForm.hash);
            const QString action = entry.purpose == JournalEntry::Purpose::Cancel
                                       ? tr("Cancel: %1").arg(entry.action)
                                       : entry.action;
            list.append(QJsonObject{{"transaction", hash},
                                    {"nonce", static_cast<qint64>(entry.transaction.nonce)},
                                    {"state", state},
                                    {"action", action},
                                    {"cost_wei", entry.hasRun() ? entry.fee.amount.str().c_str() : "0"}});
            report.add("transactions", list, tr("%1, %2").arg(entry.transaction.nonce).arg(stateText),
                       hash + "  " + action);
        }
        if (std::ranges::count(*entries, JournalEntry::State::Pending, &JournalEntry::state) > 0)
            console.note(
                tr("What is listed as pending may have been mined since. “wallet resume” finds out."));
        console.print(report);
        return {};
    }

    static Result<> resume(const Arguments& arguments, Console& console)
    {
        auto session = ChainSession::open(arguments, console);
        LIFECHAIN_CHECK(session);
        const auto ran = session->finishBacklog();
        LIFECHAIN_CHECK(ran);
        Report report;
        report.add("finished", static_cast<qint64>(ran->size()), tr("Finished"),
                   QString::number(ran->size()));
        console.print(report);
        return {};
    }

    static Result<> outbid(JournalEntry::Purpose purpose, const Arguments& arguments, Console& console)
    {
        auto session = ChainSession::open(arguments, console);
        LIFECHAIN_CHECK(session);
        const auto key = session->signer();
        LIFECHAIN_CHECK(key);
        const Sender& sender = session->sender();
        auto backlog = sender.review((*key)->address(), console.stop());
        LIFECHAIN_CHECK(backlog);
        if (backlog->pending.empty())
            return fail(ChainCommandError::NothingPending);
        Watch& watch = backlog->pending.front();

        auto rival = sender.prepareRival(watch.entry, purpose, console.stop(), session->feeCeiling());
        LIFECHAIN_CHECK(rival);
        const bool cancels = purpose == JournalEntry::Purpose::Cancel;
        LIFECHAIN_CHECK(session->confirm(
            (cancels ? tr("Cancel: %1") : tr("Speed up: %1")).arg(watch.entry.action), *rival));
        rival->confirmed = true;
        const auto sent = sender.startRival(watch.entry, purpose, *rival, **key, console.stop());
        LIFECHAIN_CHECK(sent);

        watch.entry = *sent;
        const auto receipt = sender.wait(watch, console.stop());
        if (!receipt && receipt.error().is(ChainError::NonceUsed))
            return fail(ChainError::NoLongerPending);
        LIFECHAIN_CHECK(receipt);
        if (!receipt->succeeded)
            return fail(ChainError::MinedButReverted, toHex(receipt->transaction).toStdString());
        Report report;
        session->addReceipt(report, *receipt);
        console.print(report);
        std::ignore = sender.journal().markTold(sent->from, sent->transaction.nonce);
        return {};
    }
};

} // namespace

Command walletCommand()
{
    return WalletCommand::describe();
}

} // namespace lifechain::cli
