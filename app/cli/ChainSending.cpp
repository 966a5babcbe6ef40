// The part of ChainSession that confirms and sends.

#include "app/cli/ChainSession.h"

#include "app/cli/Prompt.h"
#include "app/common/ChainCommandError.h"
#include "app/common/NetworkName.h"

namespace lifechain::cli {

Command ChainSession::sending(const QString& name, const QString& help, std::vector<Option> own,
                              std::function<Result<>(const Arguments&, Console&)> run)
{
    own.insert(own.end(),
               {
                   {"--max-fee", "GWEI", tr("The most that a unit of gas may cost")},
                   {"--price", "AMOUNT", tr("What one coin is worth, to show costs in money too")},
                   {"--dry-run", {}, tr("Show the gas and the cost, and send nothing"), Option::Kind::Flag},
               });
    return {name, help, withOptions(std::move(own)),
            [run = std::move(run)](const Arguments& arguments, Console& console) {
                const Result<> outcome = run(arguments, console);
                return !outcome && outcome.error().is(ChainCommandError::DryRun) ? Result<>() : outcome;
            }};
}

Result<std::vector<JournalEntry>> ChainSession::finishBacklog()
{
    const auto key = signer();
    LIFECHAIN_CHECK(key);
    std::vector<JournalEntry> ran;
    if (m_arguments.has("--dry-run"))
        return ran;
    auto backlog = m_sender.review((*key)->address(), m_console.stop());
    LIFECHAIN_CHECK(backlog);
    if (backlog->undone > 0)
        m_console.warn(makeError(ChainError::RolledBack, backlog->undone));
    for (Watch& earlier : backlog->pending) {
        m_console.note(tr("Seeing an earlier transaction through first: %1 (%2)")
                           .arg(earlier.entry.action, toHex(earlier.entry.signedForm.hash)));
        const auto receipt = m_sender.wait(earlier, m_console.stop());
        if (!receipt && !endsWatch(receipt.error()))
            return fail(makeError(ChainCommandError::EarlierUnfinished).causedBy(receipt.error()));
        if (!receipt)
            m_console.warn(receipt.error());
        else if (!receipt->succeeded)
            m_console.warn(
                makeError(ChainError::MinedButReverted, toHex(receipt->transaction).toStdString()));
        else
            ran.push_back(earlier.entry);
        if (receipt && receipt->succeeded && receipt->deployed)
            m_console.note(tr("It deployed %1.").arg(receipt->deployed->toString()));
    }
    return ran;
}

Result<std::vector<JournalEntry>> ChainSession::resume(const QString& action)
{
    LIFECHAIN_CHECK(finishBacklog());
    auto earlier = m_sender.journal().adoptUntold(
        m_key->address(), [&action](const JournalEntry& entry) { return entry.action == action; });
    LIFECHAIN_CHECK(earlier);
    for (const JournalEntry& entry : *earlier)
        m_nonces.push_back(entry.transaction.nonce);
    return earlier;
}

Result<> ChainSession::refuseRepeat(const Call& call, const QString& action,
                                    const std::vector<JournalEntry>& justRan)
{
    const auto matches = [&](const JournalEntry& entry) {
        return action.isEmpty() ? entry.makes(call) : entry.action == action;
    };
    auto earlier = m_sender.journal().takeUntold(m_key->address(), matches);
    LIFECHAIN_CHECK(earlier);
    const bool pays = call.value != Wei();
    // A payment is not doubled even while the program that began it is still waiting for it.
    if (pays)
        std::ranges::copy_if(justRan, std::back_inserter(*earlier), matches);
    if (earlier->empty())
        return {};
    const JournalEntry& last = earlier->back();
    if (!call.to)
        m_console.note(tr("The earlier deployment made the contract %1.")
                           .arg(contractAddress(last.from, last.transaction.nonce).toString()));
    return fail(pays ? ChainCommandError::AlreadyPaid : ChainCommandError::AlreadyDone,
                toHex(last.signedForm.hash).toStdString());
}

Result<PreparedTransaction> ChainSession::prepare(const Call& call, const QString& action)
{
    const auto ran = finishBacklog();
    LIFECHAIN_CHECK(ran);
    // Whoever repeats a command that was cut short wants it done, and not done twice.
    if (m_nonces.empty() && !m_arguments.has("--dry-run"))
        LIFECHAIN_CHECK(refuseRepeat(call, action, *ran));
    return connection().prepare(call, m_key->address(), m_console.stop(), m_feeCeiling);
}

Result<> ChainSession::confirm(const QString& action, const PreparedTransaction& prepared,
                               const std::optional<Wei>& greatest)
{
    const Wei most = greatest.value_or(prepared.greatestCost());
    const std::uint64_t gas = prepared.estimatedGas;
    if (m_arguments.has("--dry-run")) {
        Report quote;
        quote.add("gas", static_cast<qint64>(gas), tr("Gas"), QString::number(gas));
        addAmount(quote, "likely_fee_wei", tr("Likely fee"), prepared.likelyFee());
        addAmount(quote, "greatest_cost_wei", tr("Greatest cost"), most);
        m_console.print(quote);
        return fail(ChainCommandError::DryRun);
    }
    const bool asks = !m_arguments.has("--yes") && hasTerminal();
    // A script must neither hang on a question nor spend unasked. On the devnet there is nothing to spend.
    if (!asks && !m_arguments.has("--yes") && !m_devnet)
        return fail(ChainCommandError::NeedsYes);
    if (asks || !network().isLocal() || m_coinPrice) {
        m_console.note(action);
        m_console.note(tr("Network: %1, at %2").arg(networkName(network()), network().host));
        if (network().mayUseMoney())
            m_console.note(network().kind == NetworkKind::Real ? tr("THIS NETWORK USES REAL MONEY.")
                                                               : tr("THIS NETWORK MAY USE REAL MONEY."));
        m_console.note(tr("Account: %1").arg(prepared.from.toString()));
        m_console.note(tr("Fee: about %1 gas, or %2").arg(gas).arg(amountText(prepared.likelyFee())));
        m_console.note(tr("Cost in all: at most %1").arg(amountText(most)));
    }
    if (!asks)
        return {};
    const auto answer = askLine(tr("Send it? [y/N]"), m_console.stop());
    LIFECHAIN_CHECK(answer);
    return *answer == tr("y") || *answer == tr("yes") ? Result<>() : fail(ChainCommandError::Declined);
}

Result<Receipt> ChainSession::submit(const Call& call, PreparedTransaction prepared, const QString& action)
{
    if (!network().isLocal())
        m_console.note(tr("Sending, and waiting for the transaction to be mined…"));
    prepared.confirmed = true;
    auto watch = m_sender.start(prepared, *m_key, {.action = action, .guarded = true}, m_console.stop());
    LIFECHAIN_CHECK(watch);
    auto receipt = m_sender.wait(*watch, m_console.stop());
    LIFECHAIN_CHECK(receipt);
    if (!receipt->succeeded)
        return fail(connection().explainFailure(call, prepared.from, *receipt, m_console.stop()));
    m_nonces.push_back(watch->entry.transaction.nonce);
    return receipt;
}

void ChainSession::conclude(const Report& report)
{
    m_console.print(report);
    if (!Console::hasPrinted() && !m_nonces.empty()) {
        m_console.note(tr("The transaction was mined, though its report is lost. “wallet status” lists it."));
        return;
    }
    // A failure here costs only one needless refusal.
    for (const std::uint64_t nonce : m_nonces)
        std::ignore = m_sender.journal().markTold(m_key->address(), nonce);
}

Result<Receipt> ChainSession::transact(const Call& call, const QString& action)
{
    const auto prepared = prepare(call);
    LIFECHAIN_CHECK(prepared);
    LIFECHAIN_CHECK(confirm(action, *prepared));
    if (!m_arguments.has("--yes") && hasTerminal())
        LIFECHAIN_CHECK(m_sender.recheck(call, prepared->from, m_console.stop()));
    return submit(call, *prepared, action);
}

void ChainSession::addReceipt(Report& report, const Receipt& receipt) const
{
    report.add("transaction", tr("Transaction"), toHex(receipt.transaction));
    if (const auto page = network().pageOf(receipt.transaction))
        report.add("explorer", tr("Explorer"), page->toString());
    report.add("block", static_cast<qint64>(receipt.block), tr("Block"), QString::number(receipt.block));
    report.add("gas_used", static_cast<qint64>(receipt.gasUsed), tr("Gas used"),
               QString::number(receipt.gasUsed));
    addAmount(report, "cost_wei", tr("Cost"), receipt.cost);
}

void ChainSession::addAmount(Report& report, const QString& key, const QString& label,
                             const Wei& amount) const
{
    report.add(key, QString::fromStdString(amount.amount.str()), label, amountText(amount));
}

QString ChainSession::amountText(const Wei& amount) const
{
    const QString coins = amount.toString() + ' ' + network().coin;
    return m_coinPrice ? tr("%1 (%2 in money)").arg(coins, worthAt(amount, *m_coinPrice)) : coins;
}

} // namespace lifechain::cli
