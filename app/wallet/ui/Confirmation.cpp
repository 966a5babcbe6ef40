#include "app/wallet/ui/Confirmation.h"

#include "app/text/Language.h"
#include "app/text/NetworkName.h"
#include "app/text/NumberText.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Look.h"

#include <QCheckBox>
#include <QTimer>

namespace lifechain {

void showMoneyBadge(QLabel* badge, const Network& network)
{
    badge->setText(network.kind == NetworkKind::Real      ? Confirmation::tr("Real money")
                   : network.kind == NetworkKind::Unknown ? Confirmation::tr("May be real money")
                                                          : Confirmation::tr("Play money"));
    setStyleProperty(badge, "role", network.mayUseMoney() ? "moneyBadge" : "badge");
}

Confirmation::Confirmation(QWidget* parent, Proposal& proposal, Settings& settings, NetworkModel& connection)
    : Sheet(parent, "confirmation", proposal.quote.budget ? tr("Start a run?") : tr("Send this transaction?"))
    , m_proposal(proposal)
    , m_settings(settings)
{
    const Network& network = proposal.network;
    setProperty("money", network.mayUseMoney());
    QLabel* badge = controls::label("confirmBadge");
    showMoneyBadge(badge, network);
    addBadge(badge);
    addParagraph("confirmAction", proposal.action)->setProperty("role", "");
    if (proposal.quote.doubt)
        addParagraph("confirmDoubt", errorText(*proposal.quote.doubt))->setProperty("role", "bad");
    addFacts(connection.account());
    if (proposal.quote.budget)
        addRunFields();
    m_price =
        addAmountField(tr("1 %1 is worth").arg(network.coin), "coinPrice", tr("optional"), tr("in money"));
    m_price.field->setText(settings.coinPrice(network.coin));
    for (const QLineEdit* field : findChildren<QLineEdit*>()) {
        connect(field, &QLineEdit::textChanged, this, &Confirmation::showAmounts);
        connect(field, &QLineEdit::textChanged, this, &Confirmation::showProblems);
    }
    showAmounts();
    offerToStopAsking(connection);

    connect(this, &QDialog::rejected, &proposal, &Proposal::decline);
    connect(&proposal, &QObject::destroyed, this, [this] { delete this; });
    m_send = offer(
        proposal.quote.budget ? tr("Start") : tr("Send"), [this] { return agree(); },
        network.mayUseMoney() ? "danger" : "primary");
    // Delay the button, so that a click meant for what was here a moment ago cannot spend money.
    m_isArmed = !network.mayUseMoney();
    QTimer::singleShot(std::chrono::seconds(1), this, [this] {
        m_isArmed = true;
        showProblems();
    });
    showProblems();
}

Result<std::optional<Wei>> Confirmation::AmountField::value() const
{
    if (!field || (!isRequired && field->text().trimmed().isEmpty()))
        return std::optional<Wei>();
    LIFECHAIN_TRY(amount, parseAmount(field->text(), decimals));
    if (isRequired && amount == Wei())
        return fail(CodecError::AmountZero);
    return std::optional(amount);
}

Confirmation::AmountField Confirmation::addAmountField(const QString& caption, const char* name,
                                                       const QString& placeholder, const QString& unit)
{
    const AmountField added{addField(caption, name, placeholder, unit), addParagraph("", {})};
    added.problem->setObjectName(QString(name) + "Problem");
    added.problem->setProperty("role", "bad");
    added.problem->setAlignment(Qt::AlignRight);
    added.problem->hide();
    return added;
}

void Confirmation::showProblems()
{
    bool isSound = true;
    for (const AmountField& amount : {m_limit, m_ceiling, m_price}) {
        if (!amount.field)
            continue;
        const auto value = amount.value();
        amount.problem->setText(value ? QString() : errorText(value.error()));
        amount.problem->setVisible(!value);
        amount.field->setAccessibleDescription(amount.problem->text());
        isSound = isSound && value;
    }
    m_send->setEnabled(m_isArmed && isSound);
}

void Confirmation::addFacts(const AccountModel& accounts)
{
    const PreparedTransaction& prepared = m_proposal.quote.whole;
    const Transaction& transaction = prepared.transaction;
    const bool isRun = m_proposal.quote.budget.has_value();
    addFact(tr("Network"), "confirmNetwork",
            networkName(m_proposal.network) + " · " + m_proposal.network.host);
    // The whole address needs a line to itself.
    const auto party = [&accounts](const Address& account) {
        return (printable(accounts.nameOf(account)) + '\n' + account.toString()).trimmed();
    };
    addFact(tr("From"), "confirmFrom", party(prepared.from));
    if (transaction.to)
        addFact(tr("To"), "confirmTo", party(*transaction.to));
    if (transaction.value != Wei())
        m_value = addFact(tr("Amount"), "confirmValue");
    addFact(isRun ? tr("Gas for a step") : tr("Gas"), "confirmGas",
            tr("%1 at %2 gwei")
                .arg(numberText(prepared.estimatedGas),
                     localDecimal(formatUnits(m_proposal.likelyPrice().amount, gweiDecimals))));
    m_fee = addFact(prepared.l1Fee + prepared.operatorFee == Wei() ? tr("Likely fee")
                                                                   : tr("Likely fee, with the rollup's"),
                    "confirmFee");
    if (isRun)
        addFact(tr("Spent in earlier runs"), "confirmSpent",
                localDecimal(m_proposal.quote.budget->spent.toShortString(6)) + ' ' +
                    m_proposal.network.coin);
    const QString capped = isRun ? tr("This run costs at most") : tr("Costs at most");
    const QString uncapped = isRun ? tr("This run costs up to about") : tr("Costs up to about");
    m_greatest = addFact(m_proposal.isCostCapped() ? capped : uncapped, "confirmGreatest");
    m_greatest->setProperty("role", "title");
}

void Confirmation::offerToStopAsking(NetworkModel& connection)
{
    ChainLink* link = connection.link();
    if (!m_proposal.network.isPlayMoney() || !link || !link->network().isSameChain(m_proposal.network) ||
        !link->transactions().approvals().asksFirst())
        return;
    auto* box = new QCheckBox(tr("Do not ask again on this network"));
    box->setObjectName("stopAsking");
    box->setToolTip(tr("Chain ▸ Confirm Each Transaction turns it on again."));
    add(box);
    connect(this, &QDialog::accepted, &connection, [box, &connection] {
        if (box->isChecked())
            connection.setAlwaysAsks(false);
    });
}

void Confirmation::addRunFields()
{
    m_limit = addAmountField(m_proposal.quote.whole.transaction.to ? tr("Budget for all runs of this world")
                                                                   : tr("Budget for all runs in the gallery"),
                             "runBudget", {}, m_proposal.network.coin);
    m_limit.isRequired = true;
    m_limit.field->setText(localDecimal(m_proposal.suggestedLimit().toString()));
    m_reach = addParagraph("runReach", {});
    m_reach->setAlignment(Qt::AlignRight);
    m_ceiling =
        addAmountField(tr("Wait while gas costs more than"), "runCeiling", tr("no ceiling"), tr("gwei"));
    m_ceiling.decimals = gweiDecimals;
}

QString Confirmation::amountText(const Wei& amount) const
{
    const QString coins = localDecimal(amount.toString()) + ' ' + m_proposal.network.coin;
    const auto price = m_price.value().value_or(std::nullopt);
    return price ? coins + "  ≈ " + localDecimal(worthAt(amount, *price)) : coins;
}

void Confirmation::showAmounts()
{
    if (m_value)
        m_value->setText(amountText(m_proposal.quote.whole.transaction.value));
    m_fee->setText(amountText(m_proposal.likelyFee()));
    if (!m_proposal.quote.budget) {
        m_greatest->setText(amountText(m_proposal.greatestCost()));
        return;
    }
    const auto limit = m_limit.value().value_or(std::nullopt);
    m_greatest->setText(limit ? amountText(m_proposal.greatestCostOfRun(*limit)) : "—");
    const BigInt steps = m_proposal.stepsWithin(limit.value_or(Wei()));
    m_reach->setVisible(limit.has_value());
    m_reach->setText(steps == 0
                         ? tr("That does not cover another step.")
                         : tr("At the present price that is about %1 more step(s).", "", pluralOf(steps))
                               .arg(numberText(steps)));
}

Result<> Confirmation::agree()
{
    for (const AmountField& amount : {m_limit, m_ceiling, m_price})
        LIFECHAIN_CHECK(amount.value());
    m_settings.setCoinPrice(m_proposal.network.coin, m_price.field->text().trimmed());
    m_proposal.accept({.limit = *m_limit.value(), .feePerGas = *m_ceiling.value(), .wasAsked = true});
    return {};
}

} // namespace lifechain
