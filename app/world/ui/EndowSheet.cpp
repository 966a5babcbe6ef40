#include "app/world/ui/EndowSheet.h"

#include "app/text/FundText.h"
#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "app/widgets/Controls.h"
#include "chain/world/StepCost.h"

namespace lifechain {

EndowSheet::EndowSheet(QWidget* parent, WorldMirror& mirror)
    : Sheet(parent, "endowment", tr("Endow this world"))
    , m_mirror(mirror)
{
    const Endowment& present = *mirror.endowment();
    const QString& coin = mirror.network().coin;
    addParagraph("", tr("A fund pays whoever steps the world, so that it goes on without you."));
    m_kind = addParagraph("endowKind", {});
    m_kind->setProperty("role", "");
    m_amount = addField(tr("Add to the fund"), "endowAmount", "0", coin);
    if (mirror.isOwn() && !present.isLocked) {
        m_reward = addField(tr("A step earns"), "endowReward", tr("no change"), coin);
        m_interval = addField(tr("At most once in"), "endowInterval", {}, tr("seconds"));
        m_reward->setText(present.interval > 0 ? localDecimal(present.reward.toString()) : QString());
        m_interval->setText(QString::number(suggestedInterval(present.interval)));
    }
    m_cost = addParagraph("endowCost", {});
    m_suggest = controls::link("endowSuggest", {}, [this] { useSuggestion(); });
    add(m_suggest);
    m_life = addParagraph("endowLife", {});
    m_warning = addParagraph("endowWarning", {});
    m_warning->setProperty("role", "draft");
    for (const QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, this, &EndowSheet::showOutlook);
    connect(&mirror, &WorldMirror::changed, this, &EndowSheet::showOutlook);
    connect(&mirror, &QObject::destroyed, this, [this] { delete this; });
    showOutlook();

    const auto work = [connection = mirror.link()->connection(), world = mirror.world()](
                          std::stop_token stop) { return readStepCost(connection, world, stop); };
    mirror.link()->jobs().run(this, work, [this](const Result<Wei>& cost) {
        if (cost)
            takeStepCost(*cost);
    });
    offer(tr("Continue"), [this]() -> Result<> {
        LIFECHAIN_TRY(value, amount());
        LIFECHAIN_TRY(newTerms, terms());
        if (!newTerms && value == Wei())
            return fail(CodecError::AmountZero);
        m_mirror.endow(value, newTerms);
        return {};
    });
}

Result<Wei> EndowSheet::amount() const
{
    return m_amount->text().trimmed().isEmpty() ? Wei() : parseAmount(m_amount->text());
}

Result<std::optional<RewardTerms>> EndowSheet::terms() const
{
    if (!m_reward || m_reward->text().trimmed().isEmpty())
        return std::optional<RewardTerms>();
    LIFECHAIN_TRY(earned, parseAmount(m_reward->text()));
    const auto seconds = typedCount(m_interval->text());
    if (!seconds || *seconds == 0)
        return fail(WorldError::BadInterval);
    return std::optional(RewardTerms{earned, *seconds});
}

void EndowSheet::takeStepCost(const Wei& cost)
{
    m_stepCost = cost;
    if (m_reward && m_reward->text().isEmpty() && !m_reward->hasFocus())
        useSuggestion();
    showOutlook();
}

void EndowSheet::useSuggestion()
{
    m_reward->setText(localDecimal(suggestedReward(*m_stepCost).toString()));
}

void EndowSheet::showOutlook()
{
    const auto showText = [](QLabel* label, const QString& text) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    };
    const Endowment& present = *m_mirror.endowment();
    const QString& coin = m_mirror.network().coin;
    const Wei added = amount().value_or(Wei());
    const auto typedTerms = terms();
    const auto newTerms = typedTerms.value_or(std::nullopt);
    const Wei reward = newTerms ? newTerms->reward : present.reward;
    showText(m_kind, m_mirror.fundKind());

    QStringList cost;
    if (m_stepCost) {
        cost
            << tr("A step costs about %1 %2 just now.").arg(localDecimal(m_stepCost->toShortString(6)), coin);
        if (typedTerms && !(*m_stepCost < reward))
            cost << tr("The reward does not cover that, so no stranger gains by stepping it.");
        m_suggest->setText(
            tr("Pay twice the cost: %1 %2").arg(localDecimal(suggestedReward(*m_stepCost).toString()), coin));
    }
    showText(m_cost, joinSentences(cost));
    m_suggest->setVisible(m_reward && m_stepCost &&
                          parseAmount(m_reward->text()).value_or(Wei()) != suggestedReward(*m_stepCost));
    const auto life = typedTerms ? fundLifeAfter(present, added, newTerms) : std::nullopt;
    showText(m_life, life ? FundText::life(life->rewards, life->seconds) : QString());
    showText(m_warning, typedTerms ? warning(added, newTerms) : errorText(typedTerms.error()));
}

QString EndowSheet::warning(const Wei& added, const std::optional<RewardTerms>& newTerms) const
{
    if (const auto balance = m_mirror.link() ? m_mirror.link()->balance() : std::nullopt;
        balance && *balance < added)
        return tr("The account holds only %1 %2.")
            .arg(localDecimal(balance->toShortString()), m_mirror.network().coin);
    const Endowment& present = *m_mirror.endowment();
    const auto found = present.fund + added == Wei()
                           ? std::nullopt
                           : warnOfReward(m_mirror.world(), present, added, newTerms);
    return found ? errorText(*found) : QString();
}

} // namespace lifechain
