#include "app/cli/chain/CostReport.h"

namespace lifechain::cli {

CostReport::CostReport(Sender sender, std::optional<Wei> coinPrice, std::stop_token stop)
    : m_sender(std::move(sender))
    , m_coinPrice(std::move(coinPrice))
    , m_stop(std::move(stop))
{
}

void CostReport::addReceipt(Report& report, const Receipt& receipt) const
{
    report.add("transaction", tr("Transaction"), toHex(receipt.transaction));
    if (const auto page = network().pageOf(receipt.transaction))
        report.add("explorer", tr("Explorer"), page->toString());
    report.addCount("block", tr("Block"), receipt.block);
    const bool isSafe = network().isSandbox() || receipt.block <= m_sender.safeBlock(m_stop).value_or(0);
    report.add("safe", isSafe, tr("State"),
               isSafe ? tr("mined") : tr("included, in a block that is not safe yet"));
    report.addCount("gas_used", tr("Gas used"), receipt.gasUsed);
    addAmount(report, "cost_wei", tr("Cost"), receipt.cost);
}

void CostReport::addAmount(Report& report, const QString& key, const QString& label, const Wei& amount) const
{
    report.add(key, QString::fromStdString(amount.amount.str()), label, amountText(amount));
}

QString CostReport::amountText(const Wei& amount) const
{
    const QString coins = amount.toString() + ' ' + network().coin;
    return m_coinPrice ? tr("%1 (%2 in money)").arg(coins, worthAt(amount, *m_coinPrice)) : coins;
}

} // namespace lifechain::cli
