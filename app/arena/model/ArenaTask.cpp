#include "app/arena/model/ArenaTask.h"

namespace lifechain {

ArenaTask::ArenaTask(ChainLink& link, ArenaReader& reader)
    : m_link(link)
    , m_reader(reader)
{
}

bool ArenaTask::begin(const std::optional<Route>& origin)
{
    if (isBusy()) {
        emit noticed(Notice::warning(tr("The arena is busy. Wait for that to end, or stop it.")));
        return false;
    }
    m_origin = origin.value_or(m_reader.pageData()->place);
    report(tr("Preparing…"));
    return true;
}

void ArenaTask::report(const QString& text, std::optional<double> progress)
{
    m_status.text = text;
    m_status.progress = progress;
    emit changed();
}

void ArenaTask::stop()
{
    m_status.isStopping = isBusy();
    m_link.transactions().stop(m_series);
    emit changed();
}

void ArenaTask::end(const std::optional<Notice>& notice)
{
    // End only once the page shows the outcome, or its buttons would offer the same action again.
    m_reader.refresh([this, notice] {
        m_status = {};
        emit changed();
        if (notice)
            emit noticed(*notice);
    });
}

void ArenaTask::send(Order order, Mined mined)
{
    if (m_status.isStopping) {
        end(Notice::info(tr("Stopped. What was mined stays.")));
        return;
    }
    report(order.title + "…", m_status.progress);
    m_link.transactions().submit(this, std::move(order),
                                 [this, mined = std::move(mined)](const Result<Receipt>& receipt) {
                                     if (receipt)
                                         mined(*receipt);
                                     else
                                         end(Notice::of(receipt.error()));
                                 });
}

void ArenaTask::sendSeries(Order order, std::function<void(const Result<Receipt>&)> done)
{
    m_series = m_link.transactions().submit(this, std::move(order), std::move(done));
}

} // namespace lifechain
