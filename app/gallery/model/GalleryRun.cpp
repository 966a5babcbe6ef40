#include "app/gallery/model/GalleryRun.h"

#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "app/wallet/model/ChainName.h"

namespace lifechain {

void GalleryRun::start(ChainLink& link)
{
    using namespace std::chrono_literals;
    if (isRunning())
        return;
    m_link = &link;
    m_coin = link.network().coin;
    m_report.emplace();
    m_spent = {};
    m_holdUp.reset();
    // A round of a thousand worlds each minute leaves most of a provider's quota for the steps.
    const std::chrono::seconds interval = link.connection().isNear() ? 5s : 60s;
    const auto keeper = m_keeper =
        std::make_shared<GalleryKeeper>(KeeperPlan{.interval = interval, .budget = galleryBudgetName});
    const auto observe = [this, keeper](const OrderEvent& event) {
        if (m_keeper && keeper != m_keeper)
            return;
        m_report = keeper->report();
        if (event.isOwn && event.receipt)
            m_spent = m_spent + event.receipt->cost;
        if (event.kind == OrderEvent::Kind::Resting || event.kind == OrderEvent::Kind::Started)
            m_holdUp = event.problem;
        emit changed();
    };
    const auto finish = [this, keeper](const Result<Receipt>& outcome) {
        if (keeper != m_keeper)
            return;
        stop();
        if (outcome)
            emit ended(Notice::warning(
                tr("The run has ended: its budget cannot cover another step. Start again to raise it.")));
        else if (!outcome.error().is(CommonError::Cancelled))
            emit ended(Notice::of(outcome.error()));
    };
    const QString title = tr("Keep the gallery");
    const auto stepTitle = [keeper, title] {
        const auto& world = keeper->current();
        return world ? tr("Step %1").arg(worldLabel(world->name, world->address)) : title;
    };
    m_ticket = link.transactions().submit(
        this,
        {.title = title,
         .action =
             tr("Step every listed world whose reward is more than the step costs, until you stop it or its "
                "budget is spent. The figures are for a 32×32 world."),
         .workflow = keeper,
         .partTitle = stepTitle,
         .observe = observe},
        finish);
    emit changed();
}

void GalleryRun::stop()
{
    if (std::exchange(m_keeper, nullptr) && m_link)
        m_link->transactions().stop(m_ticket);
    emit changed();
}

QString GalleryRun::summary() const
{
    if (!m_report || !m_link || (!isRunning() && m_report->steps == 0))
        return {};
    const QString done =
        tr("%1 step(s) earned %2 %3 and cost %4 %3.", "", pluralOf(m_report->steps))
            .arg(numberText(m_report->steps), localDecimal(m_report->earned.toShortString(6)), m_coin,
                 localDecimal(m_spent.toShortString(6)));
    return joinSentences({done, isRunning() && m_holdUp ? errorText(*m_holdUp) : QString()});
}

} // namespace lifechain
