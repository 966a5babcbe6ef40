#include "app/world/model/WorldJump.h"

#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "app/text/errors/ChainCommandError.h"
#include "chain/sending/orders/JumpWorkflow.h"

namespace lifechain {

WorldJump::WorldJump(WorldMirror& mirror)
    : m_mirror(mirror)
{
    connect(&mirror, &WorldMirror::changed, this, &WorldJump::followLink);
    followLink();
}

void WorldJump::followLink()
{
    if (isUnderWay() && !m_mirror.isOnline())
        end(ChainCommandError::JumpDisconnected);
    if (!m_mirror.isOnline() || m_link == m_mirror.link())
        return;
    m_link = m_mirror.link();
    connect(&m_link->transactions(), &TransactionQueue::mined, this, &WorldJump::findUnfinished);
    // Another program may finish the jump.
    connect(m_link, &ChainLink::newBlock, this, [this] {
        if (canResume())
            findUnfinished();
    });
    connect(&m_link->account(), &AccountModel::addressChanged, this, &WorldJump::findUnfinished);
    findUnfinished();
}

void WorldJump::findUnfinished()
{
    if (isUnderWay() || !m_link || !m_link->account().address())
        return;
    const auto work = [journal = m_link->transactions().sender().journal(),
                       account = *m_link->account().address(), world = m_mirror.address()](std::stop_token) {
        return JumpWorkflow::findUnfinished(journal, account, world);
    };
    m_link->jobs().run(this, work, [this](const Result<std::optional<JumpWorkflow::Unfinished>>& found) {
        if (isUnderWay() || !found)
            return;
        const auto jump = found->value_or(JumpWorkflow::Unfinished());
        m_generations = jump.generations;
        m_done = jump.done;
        emit changed();
    });
}

void WorldJump::start(const BigInt& generations)
{
    if (isUnderWay() || !m_mirror.isOnline())
        return;
    m_generations = generations;
    m_done = 0;
    const auto jump = std::make_shared<JumpWorkflow>(m_mirror.world(), generations, JumpWorkflow::Options());
    const QString world = m_mirror.address().toShortString();
    const auto titleOf = [label = m_mirror.label()](const BigInt& count) {
        return tr("Step %1 by %2").arg(label, numberText(count));
    };
    const auto question = [jump, world, generations](const OrderQuote& quote) {
        QStringList sentences{tr("Step the world %1 by %2.").arg(world, numberText(generations))};
        if (const BigInt& before = jump->progress().resumedAfter; before > 0)
            sentences
                << tr("That jump was cut short after %1, so only the rest is sent.").arg(numberText(before));
        if (quote.transactions > 1)
            sentences << tr("That takes %n transaction(s). The gas and the cost are for them all.", "",
                            pluralOf(quote.transactions));
        return joinSentences(sentences);
    };
    const auto observe = [this, jump](const OrderEvent& event) {
        m_done = jump->progress().done;
        if (event.kind == OrderEvent::Kind::NeedsKey)
            m_canStop = jump->progress().parts.size() > 1;
        emit changed();
    };
    m_ticket = m_mirror.submit({.title = titleOf(generations),
                                .workflow = jump,
                                .alwaysAsks = true,
                                .partTitle =
                                    [jump, titleOf, generations] {
                                        const auto& parts = jump->progress().parts;
                                        return titleOf(parts.empty() ? generations : BigInt(parts.front()));
                                    },
                                .question = question,
                                .observe = observe},
                               [this](const std::optional<Error>& error) { end(error); });
    emit changed();
}

void WorldJump::stop()
{
    if (std::exchange(m_canStop, false))
        m_mirror.link()->transactions().stop(m_ticket);
    emit changed();
}

void WorldJump::end(const std::optional<Error>& error)
{
    m_ticket = 0;
    m_generations = 0;
    m_canStop = false;
    findUnfinished();
    if (error)
        emit failed(*error);
    emit changed();
}

} // namespace lifechain
