#include "app/model/WorldJump.h"

#include "app/common/ChainCommandError.h"
#include "app/common/Language.h"
#include "app/model/NumberText.h"
#include "chain/clients/Jump.h"

namespace lifechain {

WorldJump::WorldJump(WorldMirror& mirror)
    : m_mirror(mirror)
{
    connect(&mirror, &WorldMirror::changed, this, [this] {
        if (isUnderWay() && !m_mirror.isOnline())
            end(ChainCommandError::JumpDisconnected);
    });
}

void WorldJump::start(const BigInt& generations)
{
    if (isUnderWay() || !m_mirror.isOnline())
        return;
    m_generations = generations;
    const auto work = [world = m_mirror.world(), generations](std::stop_token stop) {
        return planJump(world, generations, stop);
    };
    m_mirror.link()->jobs().run(this, work, [this](const Result<std::vector<int>>& parts) {
        if (!parts) {
            end(parts.error());
            return;
        }
        m_parts = *parts;
        if (m_parts.size() == 1)
            sendNext();
        else
            propose();
    });
    emit changed();
}

void WorldJump::stop()
{
    if (canStop())
        m_parts.resize(1);
    emit changed();
}

QString WorldJump::action() const
{
    return tr("Step the world %1 by %2.").arg(m_mirror.address().toShortString(), numberText(m_generations));
}

void WorldJump::propose()
{
    const auto quote = [world = m_mirror.world(),
                        parts = m_parts](const Connection& connection, const Address& from,
                                         std::stop_token stop) -> Result<PreparedTransaction> {
        const auto call = stepForAnyReward(world, parts.front(), {}, stop);
        LIFECHAIN_CHECK(call);
        const auto first = connection.prepare(*call, from, stop);
        LIFECHAIN_CHECK(first);
        return quoteJump(connection, world, parts, *first, stop);
    };
    const QString inParts = tr("That takes %n transaction(s). The gas and the cost are for them all.", "",
                               pluralOf(m_parts.size()));
    m_mirror.link()->transactions().proposeSeries(this, joinSentences({action(), inParts}), quote,
                                                  [this](const Result<RunTerms>& terms) {
                                                      if (!terms) {
                                                          end(terms.error());
                                                          return;
                                                      }
                                                      m_terms = *terms;
                                                      sendNext();
                                                  });
}

void WorldJump::sendNext()
{
    const int part = m_parts.front();
    const Order order{
        .title = tr("Step %1 by %2").arg(m_mirror.address().toShortString(), numberText(part)),
        .action = action(),
        .makeCall = [world = m_mirror.world(),
                     part](std::stop_token stop) { return stepForAnyReward(world, part, {}, stop); },
        .terms = m_terms,
        .alwaysAsks = true};
    m_mirror.submit(order, [this, part](const std::optional<Error>& error) {
        if (error) {
            const bool isTooDear =
                error->is(ChainError::BudgetSpent) || error->is(ChainError::FeeBeyondBudget);
            end(isTooDear ? Error(ChainCommandError::BeyondConfirmation) : *error);
            return;
        }
        m_done += part;
        m_parts.erase(m_parts.begin());
        if (!m_parts.empty())
            sendNext();
        else if (m_done < m_generations)
            end(makeError(ChainCommandError::JumpCutShort, m_done, m_generations));
        else
            end({});
    });
}

void WorldJump::end(const std::optional<Error>& error)
{
    const int done = std::exchange(m_done, 0);
    const BigInt asked = std::exchange(m_generations, 0);
    m_terms.reset();
    if (error && done > 0 && !error->is(ChainCommandError::JumpCutShort))
        emit failed(makeError(ChainCommandError::JumpCutShort, done, asked).causedBy(*error));
    else if (error)
        emit failed(*error);
    emit changed();
}

} // namespace lifechain
