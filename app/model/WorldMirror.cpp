#include "app/model/WorldMirror.h"

#include "chain/clients/WorldError.h"

namespace lifechain {

WorldMirror::WorldMirror(ChainLink& link, World world, WorldState state)
    : m_world(world)
{
    attach(link, std::move(world), std::move(state));
}

void WorldMirror::attach(ChainLink& link, World world, WorldState state)
{
    m_link = &link;
    m_network = link.network();
    m_world = std::move(world);
    m_state = std::move(state);
    connect(&link, &ChainLink::newBlock, this, &WorldMirror::refresh);
    connect(&link, &QObject::destroyed, this, [this] {
        m_underWay = 0;
        emit changed();
    });
    if (link.block() > m_state.block)
        refresh();
    emit changed();
}

void WorldMirror::refresh()
{
    const auto finish = [this, before = m_state.block](Result<WorldState> state) {
        // A public node can lag behind the one that answered before. A local one goes back only when it
        // is reverted, and then the older board is the true one, unless a receipt overtook this read.
        const bool wentBack = state && m_network.isLocal() && m_state.block == before;
        if (state && (state->block >= m_state.block || wentBack))
            accept(std::move(*state));
        else if (!state && m_link && !m_link->outage())
            emit failed(state.error());
    };
    m_link->jobs().run(this, [world = m_world](std::stop_token stop) { return world.read(stop); }, finish);
}

void WorldMirror::accept(WorldState state)
{
    m_state = std::move(state);
    emit changed();
}

void WorldMirror::step()
{
    submit(tr("Step %1").arg(address().toShortString()), *m_world.step(), [] {});
}

void WorldMirror::setCells(const Cells& cells, std::function<void()> sent)
{
    submit(tr("Edit %1").arg(address().toShortString()), m_world.setCells(cells, m_state.pattern.cells),
           std::move(sent));
}

void WorldMirror::submit(const QString& action, Call call, std::function<void()> succeeded)
{
    if (!m_link)
        return;
    ++m_underWay;
    m_link->transactions().submit(
        this, action, std::move(call),
        [this, succeeded = std::move(succeeded)](const Result<Receipt>& receipt) {
            --m_underWay;
            auto board = receipt ? m_world.boardAfter(*receipt) : std::nullopt;
            if (!board) {
                emit failed(receipt ? makeError(WorldError::NotAWorld, address().toString().toStdString())
                                    : receipt.error());
            } else {
                if (receipt->block > m_state.block) {
                    m_state.pattern = std::move(*board);
                    m_state.block = receipt->block;
                }
                succeeded();
            }
            emit changed();
        });
    emit changed();
}

} // namespace lifechain
