#include "app/wallet/ui/TransactionSheet.h"

#include "app/text/Language.h"
#include "app/text/NetworkName.h"
#include "app/text/NumberText.h"
#include "app/widgets/Controls.h"
#include "chain/explorer/TransactionDetails.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace lifechain {
namespace {

/// Laying out more than this as one word would hold up the window.
QString clippedValue(const QString& value)
{
    constexpr qsizetype longest = 4'000;
    return printable(value.size() > longest ? value.left(longest) + "…" : value);
}

QStringList decodedLines(const Decoded& decoded)
{
    QStringList lines{"  " + decoded.name};
    for (const auto& [name, value] : decoded.arguments)
        lines << "    " + (name.isEmpty() ? QString() : name + ": ") + clippedValue(value);
    return lines;
}

} // namespace

TransactionSheet::TransactionSheet(QWidget* parent, const TransactionEntry& entry, ChainLink* link)
    : Sheet(parent, "transactionSheet", tr("Transaction"))
    , m_coin(entry.network.coin)
    , m_contents(new QPlainTextEdit)
{
    addBadge(controls::label("transactionState", "badge", TransactionLog::stateText(entry)));
    addParagraph("transactionAction", entry.action)->setProperty("role", "");
    if (!entry.problem.isEmpty())
        addParagraph("transactionProblem", entry.problem)->setProperty("role", "bad");
    const QString unknown = "—";
    addFact(tr("Hash"), "transactionHash", toHex(*entry.hash));
    m_from = addFact(tr("From"), "transactionFrom", unknown);
    m_to = addFact(tr("To"), "transactionTo", unknown);
    m_amount = addFact(tr("Amount"), "transactionAmount", unknown);
    m_block = addFact(tr("Block"), "transactionBlock", unknown);
    m_fee = addFact(tr("Fee"), "transactionFee", unknown);
    m_reward = addFact(tr("Reward earned"), "transactionReward", unknown);
    if (entry.receipt)
        showReceipt(*entry.receipt);

    m_contents->setObjectName("transactionContents");
    m_contents->setAccessibleName(tr("Its call and its events"));
    m_contents->setReadOnly(true);
    m_contents->setTabChangesFocus(true);
    m_contents->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_contents->setWordWrapMode(QTextOption::WrapAnywhere);
    m_contents->setFixedHeight(m_contents->fontMetrics().lineSpacing() * 13);
    add(m_contents);
    offerToClose();

    if (!link || !link->network().isSameChain(entry.network)) {
        m_contents->setPlainText(
            tr("Connect to its network again (%1) to see the rest.").arg(networkName(entry.network)));
        return;
    }
    m_contents->setPlainText(tr("Asking the node…"));
    link->jobs().run(
        this,
        [connection = link->connection(), hash = *entry.hash](std::stop_token stop) {
            return TransactionDetails::read(connection, hash, stop);
        },
        [this](const Result<TransactionDetails>& details) {
            details ? showDetails(*details) : m_contents->setPlainText(errorText(details.error()));
        });
}

QString TransactionSheet::amountText(const Wei& amount) const
{
    return localDecimal(amount.toString()) + ' ' + m_coin;
}

void TransactionSheet::showReceipt(const Receipt& receipt)
{
    m_block->setText(numberText(receipt.block));
    m_fee->setText(tr("%1, for %2 gas").arg(amountText(receipt.cost), numberText(receipt.gasUsed)));
}

void TransactionSheet::showDetails(const TransactionDetails& details)
{
    m_from->setText(details.from.toString());
    m_amount->setText(amountText(details.value));
    if (const auto to = details.to || !details.receipt ? details.to : details.receipt->deployed)
        m_to->setText(to->toString());

    QStringList lines{tr("Call data")};
    if (details.call)
        lines << decodedLines(*details.call);
    else if (!details.to)
        lines << "  " + tr("A new contract's code. Bytes: %1").arg(numberText(details.data.size()));
    if (details.to)
        lines << "  " + (details.data.empty() ? tr("none") : clippedValue(toHex(details.data)));

    if (const auto& receipt = details.receipt) {
        showReceipt(*receipt);
        m_block->setText(m_block->text() + " · " +
                         locale().toString(details.time.toLocalTime(), QLocale::ShortFormat));
        m_reward->setText(details.reward == Wei() ? tr("none") : amountText(details.reward));
        lines << QString() << tr("Events: %1").arg(details.events.size());
        for (std::size_t at = 0; const EventLog& log : receipt->logs) {
            const auto& event = details.events[at++];
            QStringList shown = event ? decodedLines(*event) : QStringList{"  " + tr("Unknown event")};
            shown.front() += " · " + log.contract.toShortString();
            if (!event) {
                for (const Word& topic : log.topics)
                    shown << "    " + toHex(topic);
                shown << "    " + clippedValue(toHex(log.data));
            }
            lines << shown;
        }
    }
    m_contents->setPlainText(lines.join('\n'));
}

} // namespace lifechain
