// The part of ChainSession that confirms and sends.

#include "app/cli/chain/ChainSession.h"

#include "app/cli/framework/Prompt.h"
#include "app/text/NetworkName.h"
#include "app/text/errors/ChainCommandError.h"
#include "app/text/errors/ErrorText.h"
#include "chain/sending/orders/CallWorkflow.h"
#include "chain/sending/orders/RunOrder.h"

namespace lifechain::cli {

Command ChainSession::sending(const QString& name, const QString& help, std::vector<Option> own,
                              std::function<Result<>(const Arguments&, Console&)> run)
{
    own.insert(
        own.end(),
        {
            {"--max-fee", "GWEI", tr("The most that a unit of gas may cost")},
            {"--max-tx-fee", "ETH", tr("The most that one transaction's fee may be (default 1)")},
            {"--tip", "GWEI", tr("The tip to offer for a unit of gas, in place of the node's suggestion")},
            {"--wait-safe", {}, tr("Wait until each transaction's block is safe"), Option::Kind::Flag},
            {"--price", "AMOUNT", tr("What one coin is worth, to show costs in money too")},
            {"--dry-run", {}, tr("Show the gas and the cost, and send nothing"), Option::Kind::Flag},
        });
    return {name, help, withOptions(std::move(own)),
            [run = std::move(run)](const Arguments& arguments, Console& console) {
                const Result<> outcome = run(arguments, console);
                return !outcome && outcome.error().is(ChainCommandError::DryRun) ? Result<>() : outcome;
            }};
}

Result<> ChainSession::finishBacklog()
{
    return run(CallWorkflow::nothing(), {});
}

Result<Backlog> ChainSession::review()
{
    const auto key = signer();
    LIFECHAIN_CHECK(key);
    auto backlog = reviewAccount(m_sender, (*key)->address(), m_console.stop());
    if (backlog)
        showBacklog(*backlog);
    return backlog;
}

void ChainSession::showBacklog(const Backlog& backlog)
{
    if (backlog.warning)
        m_console.warn(*backlog.warning);
    // A long rehearsal on a fork leaves many that are alike.
    constexpr int mostListed = 3;
    int unlisted = -mostListed;
    for (const JournalEntry& entry : backlog.dropped) {
        if (!m_shown.insert(entry.id).second || ++unlisted > 0)
            continue;
        m_console.note(tr("An earlier transaction is not mined: %1").arg(actionOf(entry)));
        m_console.warn(whyNotSent(entry, network()));
    }
    if (unlisted > 0)
        m_console.note(tr("The node does not hold %1 more. “wallet status” lists the latest.").arg(unlisted));
}

void ChainSession::showEvent(const OrderEvent& event)
{
    using Kind = OrderEvent::Kind;
    if (event.kind == Kind::Reviewed)
        showBacklog(event.backlog);
    if (event.problem &&
        (event.problem->is(OrderError::SameOrderRunning) ||
         event.problem->is(OrderError::AwaitingSafeBlock)) &&
        !std::exchange(m_hasToldOfWait, true))
        m_console.note(errorText(*event.problem));
    if (event.isOwn || !event.entry)
        return;
    if (event.kind == Kind::Started)
        m_console.note(tr("Waiting for an earlier transaction: %1 (%2)")
                           .arg(actionOf(*event.entry), toHex(event.entry->signedForm.hash)));
    if (event.kind != Kind::Ended)
        return;
    if (event.problem && !event.problem->is(OrderError::Dropped) &&
        (event.receipt || endsPolling(*event.problem)))
        m_console.warn(*event.problem);
    else if (event.receipt && event.receipt->deployed)
        m_console.note(tr("It deployed %1.").arg(event.receipt->deployed->toString()));
}

QString ChainSession::actionOf(const JournalEntry& entry)
{
    return entry.purpose == JournalEntry::Purpose::Cancel ? tr("Cancel: %1").arg(entry.memo.action)
                                                          : entry.memo.action;
}

Result<> ChainSession::run(std::shared_ptr<Workflow> workflow, const OrderRequest& request)
{
    const auto key = signer();
    LIFECHAIN_CHECK(key);
    const bool announces = !network().isLocal() && !workflow->isOpenEnded();
    const auto runner =
        std::make_shared<OrderRunner>(m_sender, (*key)->address(), std::move(workflow),
                                      OrderOptions{.action = request.action,
                                                   .fees = m_feeLimits,
                                                   .isDryRun = m_arguments.has("--dry-run"),
                                                   .blocks = true,
                                                   .waitsUntilSafe = m_arguments.has("--wait-safe"),
                                                   .resends = request.resends});
    m_orders.push_back(runner);
    const auto answer = [&](const OrderQuote& quote) -> Result<Terms> {
        const auto question = request.question ? request.question(quote) : request.action;
        LIFECHAIN_CHECK(question);
        std::optional<Wei> limit = request.terms.limit;
        if (limit)
            limit = quote.allowanceUnder(*limit, request.terms.leastSpent);
        LIFECHAIN_CHECK(confirm(*question, quote, limit));
        Terms terms = request.terms;
        terms.wasAsked = asks();
        return terms;
    };
    const auto observe = [&](const OrderEvent& event) {
        showEvent(event);
        if (announces && event.kind == OrderEvent::Kind::NeedsKey)
            m_console.note(tr("Sending, and waiting for the transaction to be mined…"));
        if (request.observe)
            request.observe(event);
    };
    return runOrder(*runner, **key, answer, observe, m_console.stop());
}

Result<Receipt> ChainSession::transact(const Call& call, const QString& action)
{
    const auto workflow = CallWorkflow::of(call);
    LIFECHAIN_CHECK(run(workflow, {action}));
    return *workflow->receipt();
}

bool ChainSession::asks() const
{
    return !m_arguments.has("--yes") && hasTerminal();
}

Result<> ChainSession::confirm(const QString& action, const OrderQuote& quote,
                               const std::optional<Wei>& limit)
{
    const PreparedTransaction& whole = quote.whole;
    const Wei most = limit.value_or(quote.allowance());
    const bool isCapped = whole.isCostCapped && (quote.isBounded || limit);
    const std::uint64_t gas = whole.estimatedGas;
    if (m_arguments.has("--dry-run")) {
        Report report;
        report.add("gas", static_cast<qint64>(gas), tr("Gas"), QString::number(gas));
        addAmount(report, "likely_fee_wei", tr("Likely fee"), whole.likelyFee());
        addAmount(report, "greatest_cost_wei", isCapped ? tr("Greatest cost") : tr("Greatest cost, about"),
                  most);
        report.addKey("cost_is_capped", isCapped);
        m_console.print(report);
        return fail(ChainCommandError::DryRun);
    }
    // A script must neither hang on a question nor spend unasked. On the devnet there is nothing to spend.
    if (!asks() && !m_arguments.has("--yes") && !m_devnet)
        return fail(ChainCommandError::NeedsYes);
    if (asks() || !network().isLocal() || m_coinPrice) {
        m_console.note(action);
        m_console.note(tr("Network: %1, at %2").arg(networkName(network()), network().host));
        if (network().mayUseMoney() && network().isFork)
            m_console.note(
                tr("This is a fork, but what is signed for it is valid where the money is real too."));
        else if (network().mayUseMoney())
            m_console.note(network().kind == NetworkKind::Real ? tr("THIS NETWORK USES REAL MONEY.")
                                                               : tr("THIS NETWORK MAY USE REAL MONEY."));
        m_console.note(tr("Account: %1").arg(whole.from.toString()));
        m_console.note(tr("Fee: about %1 gas, or %2").arg(gas).arg(amountText(whole.likelyFee())));
        const QString cost = isCapped ? tr("Cost in all: at most %1")
                             : whole.isCostCapped
                                 ? tr("Cost in all: about %1")
                                 : tr("Cost in all: about %1, with a reserve for the rollup's "
                                      "fees, which no signature caps");
        m_console.note(cost.arg(amountText(most)));
    }
    if (!asks())
        return {};
    const auto answer = askLine(tr("Send it? [y/N]"), m_console.stop());
    LIFECHAIN_CHECK(answer);
    if (*answer == tr("y") || *answer == tr("yes"))
        return {};
    const bool hasSent = std::ranges::any_of(m_orders, &OrderRunner::hasSent);
    return fail(hasSent ? ChainCommandError::RestDeclined : ChainCommandError::Declined);
}

void ChainSession::conclude(const Report& report)
{
    m_console.print(report);
    if (!Console::hasPrinted() && std::ranges::any_of(m_orders, &OrderRunner::hasSent)) {
        m_console.note(tr("The transaction was mined, though its report is lost. “wallet status” lists it."));
        return;
    }
    // A failure here costs only one needless refusal.
    for (const auto& order : m_orders)
        std::ignore = order->markReported();
}

void ChainSession::addReceipt(Report& report, const Receipt& receipt) const
{
    report.add("transaction", tr("Transaction"), toHex(receipt.transaction));
    if (const auto page = network().pageOf(receipt.transaction))
        report.add("explorer", tr("Explorer"), page->toString());
    report.add("block", static_cast<qint64>(receipt.block), tr("Block"), QString::number(receipt.block));
    const bool isSafe =
        network().isSandbox() || receipt.block <= m_sender.safeBlock(m_console.stop()).value_or(0);
    report.add("safe", isSafe, tr("State"),
               isSafe ? tr("mined") : tr("included, in a block that is not safe yet"));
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
