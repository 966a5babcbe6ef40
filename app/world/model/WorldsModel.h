#pragma once

#include "app/wallet/model/NetworkModel.h"
#include "app/workspace/Workspace.h"

namespace lifechain {

class WorldDocument;

/// A world to deploy.
struct NewWorld {
    bool openToAll = false;
    int side = 32;
    Rule rule;
    /// With a name it is listed in the gallery.
    QString name;
    /// Takes the place of the gliders that it starts with.
    std::optional<Pattern> pattern;
};

/// What can be done with a pattern that cannot go in the world at hand.
struct NewWorldOffer {
    /// Why it cannot, unless there is no world at all.
    std::optional<Error> reason;
    /// The pattern as it is and as it began, as far as each fits a world, with the cheapest first.
    std::vector<NewWorld> choices;
    /// Puts it in the world at hand after all. Set if only the rules differ.
    std::function<void()> putAnyway;
};

/// Deploys, opens and remembers worlds on the connected chain, and funds the account on a local one.
class WorldsModel : public PanelModel
{
    Q_OBJECT

public:
    WorldsModel(NetworkModel& network, AccountModel& account, Workspace& workspace, Settings& settings);

    Workspace& workspace() const { return m_workspace; }
    /// The current document if it is a world, and otherwise null.
    WorldDocument* current() const;
    /// Null unless that document is a world.
    WorldDocument* worldOf(const Document* document) const;
    /// The connected world that was last in front, where `takeCurrentPattern` leads.
    WorldDocument* target() const;
    /// The worlds that have been open on this chain, latest first.
    std::vector<Address> known() const;
    /// What is being waited for; empty when nothing is.
    const QString& task() const { return m_task; }

    /// Fails if the size, the rule or the name is invalid.
    Result<> deploy(const NewWorld& world = {});
    void open(const QString& address);
    /// The next connection opens those of these worlds that are known on its chain, behind the tab in front.
    void restoreOnConnecting(std::vector<Address> worlds) { m_toRestore = std::move(worlds); }
    /// Makes the local pattern in front the draft of the target world, and shows that world. If it
    /// does not belong there, or may not be put there, a new world is offered.
    void takeCurrentPattern();
    bool canTakeCurrentPattern() const
    {
        return m_workspace.currentPattern() && m_network.link() && m_task.isEmpty();
    }
    /// Funds the account from one of a local node's unlocked accounts.
    void fund();

signals:
    /// A world that was asked for is now in front.
    void opened();
    void newWorldOffered(const lifechain::NewWorldOffer& offer);
    /// Emitted after connecting, once the account is funded and just before earlier worlds are reopened.
    void resumed();
    void restored(lifechain::GridDocument* world, const lifechain::Address& address);

private:
    enum class Reason { Asked, Resumed, Restored };

    void resume();
    /// Returns false if the worlds to restore are of another chain.
    bool restore(const std::vector<Address>& worlds);
    void topUp(std::function<void()> then);
    void load(const Address& address, Reason reason, std::function<void(WorldDocument&)> then = {});
    /// `versions` holds the pattern as it is, and then as it began if it has run.
    void place(const std::vector<Pattern>& versions);
    void offerNewWorld(const std::vector<Pattern>& versions, NewWorldOffer offer);
    /// A notice about the pattern in front, which goes when another tab comes there.
    void refuse(const Notice& why);
    WorldDocument* find(const Address& address) const;
    QList<WorldDocument*> documentsOnThisChain() const;
    void setTask(const QString& task);
    void conclude(const Error& error);

    NetworkModel& m_network;
    AccountModel& m_account;
    Workspace& m_workspace;
    Settings& m_settings;
    QList<WorldDocument*> m_worlds;
    QPointer<WorldDocument> m_lastInFront;
    QString m_task;
    std::optional<std::vector<Address>> m_toRestore;
};

} // namespace lifechain
