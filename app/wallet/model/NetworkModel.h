#pragma once

#include "app/wallet/model/ChainLink.h"
#include "app/workspace/Settings.h"
#include "chain/devnet/Devnet.h"
#include "chain/devnet/PackageInstaller.h"

namespace lifechain {

/// What a test may replace on the way to a node.
struct NetworkOptions {
    DevnetOptions devnet;
    /// For nodes other than the devnet. Null means HTTP.
    std::shared_ptr<Transport> transport;
    /// A server that stands in for Lens: see `LensApi::open`.
    QString lensUrl;
};

/// Opens and keeps a connection: to the devnet, which it launches, to a URL, or to Infura. Nothing is
/// contacted until the user asks for one of those.
class NetworkModel : public PanelModel
{
    Q_OBJECT

public:
    enum class State { Offline, Installing, StartingDevnet, StoppingDevnet, Connecting, Connected };

    NetworkModel(Wallet& wallet, AccountModel& account, TransactionLog& log, Settings& settings,
                 NetworkOptions options);
    ~NetworkModel() override;

    Wallet& wallet() const { return m_wallet; }
    AccountModel& account() const { return m_account; }
    State state() const { return m_state; }
    /// Null unless the state is `Connected`.
    ChainLink* link() const { return m_link.get(); }
    /// False on a devnet that another Lifechain runs.
    bool runsDevnet() const { return m_devnet.state() != Devnet::State::Stopped; }
    /// True if the last start failed only because its node is not installed.
    bool offersInstall() const { return m_offersInstall; }

    DevnetNode devnetNode() const { return m_devnet.node(); }
    /// Takes effect at the next start, after which the devnet's folder remembers it.
    void setDevnetNode(DevnetNode node);

    /// The nodes that have been connected to by URL, latest first.
    KnownNodes nodes() const { return m_wallet.nodes().value_or(KnownNodes()); }
    void forgetNode(const KnownNode& node);
    /// What the user calls the connected node, if anything.
    const QString& nodeName() const { return m_nodeName; }

    /// These five do nothing unless the state is `Offline`.
    void startDevnet();
    /// Starts the devnet afterwards.
    void installNode();
    /// A node that answers is remembered.
    void connectToUrl(const QString& url, const QString& name = {});
    void connectToNode(const KnownNode& node);
    /// A key that works is saved in the keychain. An empty key means to use the saved one.
    void connectToInfura(const QString& networkId, InfuraKey typed);
    /// Also cancels whatever is under way, and stops the devnet.
    void disconnectNode();

    /// Whether transactions and runs on the connected network are confirmed. It is remembered for that chain,
    /// and
    /// does nothing unless its money is play money.
    void setAlwaysAsks(bool always);
    /// Queues a payment from the account. Pass nullopt to send its whole balance.
    Result<> pay(const Address& to, const std::optional<Wei>& amount);

signals:
    /// On the devnet, this is emitted only once an account is ready to use.
    void connected();
    void proposed(lifechain::Proposal* proposal);
    void nodesChanged();

private:
    using Open = std::function<Result<Connection>(std::stop_token)>;

    bool begin(State state);
    void open(Open work, std::function<void()> opened);
    void openEndpoint(const Result<Endpoint>& endpoint, std::function<void()> opened);
    void openInfura(const NetworkPreset& preset, const InfuraKey& infura, std::function<void()> opened);
    void rememberNode(const Endpoint& endpoint, const QString& name);
    void devnetStarted();
    void openDevnet(const DevnetAccess& access);
    void leaveStoppedDevnet();
    void giveUp(const Error& error);

    Wallet& m_wallet;
    AccountModel& m_account;
    TransactionLog& m_log;
    Settings& m_settings;
    std::shared_ptr<Transport> m_transport;
    QString m_devnetFolder;
    Devnet m_devnet;
    std::unique_ptr<PackageInstaller> m_installer;
    State m_state = State::Offline;
    bool m_offersInstall = false;
    QString m_nodeName;
    /// Stopped when the present attempt is abandoned, so that its late answers are dropped.
    std::stop_source m_attempt;
    JobRunner m_connector;
    std::unique_ptr<ChainLink> m_link;
};

} // namespace lifechain
