#pragma once

#include "app/wallet/model/ChainLink.h"
#include "chain/world/Endowment.h"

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

    const World& world() const { return m_world; }
    const Address& address() const { return m_world.address(); }
    /// What the transaction list calls it.
    QString label() const;
    const Network& network() const { return m_network; }
    const WorldState& state() const { return m_state; }
    /// Unset until it has been read, and for a world whose contract has no endowment.
    const std::optional<Endowment>& endowment() const { return m_endowment; }
    /// A sentence that says whether the fund is locked, and who can take it back.
    QString fundKind() const;
    /// Null while it is offline.
    ChainLink* link() const { return m_link; }
    bool isOnline() const { return !m_link.isNull(); }
    /// True while a transaction of its own is queued or pending.
    bool isBusy() const { return m_underWay > 0; }
    /// Whether the account in use owns it.
    bool isOwn() const { return m_link && m_link->account().address() == m_state.owner; }
    bool canWithdraw() const
    {
        return isOwn() && m_endowment && m_endowment->fund != Wei() && !m_endowment->isLocked;
    }
    /// Whether a transaction, or a run, has to be confirmed.
    bool asksFirst() const { return m_link && m_link->transactions().approvals().asksFirst(); }

    // These do nothing while the mirror is offline.
    void step();
    /// Fails if the board is no longer the one in `state`. `sent` is called once it is mined.
    void setCells(const Cells& cells, std::function<void()> sent);
    void endow(const Wei& amount, const std::optional<RewardTerms>& terms);
    /// Pass nullopt to withdraw the whole fund.
    void withdraw(const std::optional<Wei>& amount);
    void lockFund();
    /// An empty name takes the world out of the gallery.
    Result<> rename(const QString& name);
    /// The zero address withdraws the offer.
    void offerTo(const Address& account);
    void acceptOffer();
    void renounce();
    /// Queues an order that changes this world, and returns its ticket. `ended` receives any error.
    int submit(Order order, std::function<void(const std::optional<Error>&)> ended);

signals:
    void changed();
    void failed(const lifechain::Error& error);

private:
    void refresh();
    void readEndowment();
    void takeBoardFrom(const std::optional<Receipt>& receipt);
    void change(Order order);
    /// Like `change`, but always asks, and says what becomes of the fund.
    void askToLock(Order order);

    QPointer<ChainLink> m_link;
    Network m_network;
    World m_world;
    WorldState m_state;
    std::optional<Endowment> m_endowment;
    int m_underWay = 0;
    int m_refreshes = 0;
};

} // namespace lifechain
