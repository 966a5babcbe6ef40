#pragma once

#include "app/model/ChainLink.h"
#include "chain/clients/World.h"

namespace lifechain {

/// A world as the chain last showed it. It follows new blocks, makes the world's transactions, and
/// outlasts a lost connection.
class WorldMirror : public QObject
{
    Q_OBJECT

public:
    WorldMirror(ChainLink& link, World world, WorldState state);

    /// Follows the same world through a new connection.
    void attach(ChainLink& link, World world, WorldState state);

    const Address& address() const { return m_world.address(); }
    const Network& network() const { return m_network; }
    const WorldState& state() const { return m_state; }
    bool isOnline() const { return !m_link.isNull(); }
    /// True while a transaction of its own is queued or pending.
    bool isBusy() const { return m_underWay > 0; }

    /// Both need it to be online, and do nothing otherwise.
    void step();
    /// Fails if the board is no longer the one in `state`. `sent` is called once it is mined.
    void setCells(const Cells& cells, std::function<void()> sent);

signals:
    void changed();
    void failed(const lifechain::Error& error);

private:
    void refresh();
    void accept(WorldState state);
    void submit(const QString& action, Call call, std::function<void()> succeeded);

    QPointer<ChainLink> m_link;
    Network m_network;
    World m_world;
    WorldState m_state;
    int m_underWay = 0;
};

} // namespace lifechain
