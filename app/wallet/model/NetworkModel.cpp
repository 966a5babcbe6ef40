#include "app/wallet/model/NetworkModel.h"

#include "app/text/Language.h"
#include "app/wallet/model/RememberedNode.h"
#include "chain/devnet/DevnetError.h"
#include "chain/wallet/Names.h"

namespace lifechain {
namespace {

QString confirmationsKey(const Network& network)
{
    return "confirmations/" +
           (network.kind == NetworkKind::Devnet ? "devnet" : QString::number(network.chainId));
}

} // namespace

NetworkModel::NetworkModel(Wallet& wallet, AccountModel& account, TransactionLog& log, Settings& settings,
                           NetworkOptions options)
    : m_wallet(wallet)
    , m_account(account)
    , m_log(log)
    , m_settings(settings)
    , m_transport(std::move(options.transport))
    , m_devnetFolder(options.devnet.folder.isEmpty() ? Devnet::defaultFolder() : options.devnet.folder)
    , m_devnet(std::move(options.devnet))
{
    connect(&m_devnet, &Devnet::started, this, &NetworkModel::devnetStarted);
    connect(&m_devnet, &Devnet::failed, this, &NetworkModel::giveUp);
    connect(&m_devnet, &Devnet::stopped, this, [this] {
        m_state = State::Offline;
        emit changed();
    });
}

NetworkModel::~NetworkModel()
{
    m_attempt.request_stop();
}

bool NetworkModel::begin(State state)
{
    if (m_state != State::Offline)
        return false;
    m_state = state;
    m_offersInstall = false;
    m_attempt = {};
    m_nodeName.clear();
    setNotice({});
    return true;
}

void NetworkModel::startDevnet()
{
    if (!begin(State::StartingDevnet))
        return;
    if (const auto running = Devnet::findRunning(m_devnetFolder))
        openDevnet(*running);
    else
        m_devnet.start();
}

void NetworkModel::setDevnetNode(DevnetNode node)
{
    m_devnet.setNode(node);
    const auto found = m_devnet.checkInstalled();
    m_offersInstall = !found && !found.error().is(DevnetError::NoNode);
    setNotice({});
}

void NetworkModel::installNode()
{
    if (!begin(State::Installing))
        return;
    m_installer = std::make_unique<PackageInstaller>(packageOf(devnetNode()));
    connect(m_installer.get(), &PackageInstaller::failed, this, [this](const Error& error) {
        m_state = State::Offline;
        m_offersInstall = true;
        setNotice(Notice::of(error));
    });
    connect(m_installer.get(), &PackageInstaller::installed, this, [this] {
        m_state = State::Offline;
        startDevnet();
    });
    m_installer->start();
}

void NetworkModel::devnetStarted()
{
    if (const auto access = m_devnet.access())
        openDevnet(*access);
}

void NetworkModel::openDevnet(const DevnetAccess& access)
{
    open([access](std::stop_token stop) { return Connection::open(access, stop); },
         [this, access] {
             if (!runsDevnet())
                 setNotice(Notice::info(tr("Another Lifechain is running the devnet, so this one has joined "
                                           "it. It stops when that one stops it.")));
             m_account.prepareForDevnet(access, [this] { emit connected(); });
         });
}

/// Disconnects from another process's devnet once it stops, since its next launch is another node to trust.
void NetworkModel::leaveStoppedDevnet()
{
    if (!m_link || !m_link->outage() || m_link->network().kind != NetworkKind::Devnet || runsDevnet() ||
        Devnet::findRunning(m_devnetFolder))
        return;
    disconnectNode();
    setNotice(Notice::info(tr("The other Lifechain has stopped the devnet. Start it here to go on.")));
}

void NetworkModel::connectToUrl(const QString& url, const QString& name)
{
    if (!begin(State::Connecting))
        return;
    const auto clean = cleanWalletName(name);
    const auto endpoint = clean ? Endpoint::parse(url) : fail(clean.error());
    openEndpoint(endpoint, [this, endpoint, name] { rememberNode(*endpoint, name); });
}

void NetworkModel::connectToNode(const KnownNode& node)
{
    if (!begin(State::Connecting))
        return;
    m_wallet.loadNode(node, [this, node, attempt = m_attempt.get_token()](const Result<Endpoint>& endpoint) {
        if (attempt.stop_requested())
            return;
        const auto work = [node, endpoint,
                           transport = m_transport](std::stop_token stop) -> Result<Connection> {
            LIFECHAIN_CHECK(endpoint);
            auto connection = Connection::open(*endpoint, stop, transport);
            LIFECHAIN_CHECK(connection);
            LIFECHAIN_CHECK(checkStillOnItsChain(node, connection->network()));
            return connection;
        };
        open(work, [this, endpoint, name = node.name] {
            rememberNode(*endpoint, name);
            emit connected();
        });
    });
}

void NetworkModel::rememberNode(const Endpoint& endpoint, const QString& name)
{
    m_settings.setNode(endpoint);
    const auto answer = [this, attempt = m_attempt.get_token()](const Result<>& remembered) {
        emit nodesChanged();
        if (attempt.stop_requested())
            return;
        if (!remembered) {
            setNotice(Notice::warning(
                joinSentences({tr("The node was not remembered."), errorText(remembered.error())})));
        } else if (const KnownNodes known = nodes(); !known.empty()) {
            m_nodeName = known.front().name;
            emit changed();
        }
    };
    if (const auto node = KnownNode::at(endpoint, m_link->network().chainId, name))
        m_wallet.rememberNode(*node, endpoint, answer);
    else
        answer(fail(node.error()));
}

void NetworkModel::forgetNode(const KnownNode& node)
{
    m_wallet.forgetNode(node, [this, url = node.url](const Result<>& forgotten) {
        if (forgotten && url == m_settings.nodeUrl())
            m_settings.store("node/url", {});
        setNotice(forgotten ? std::nullopt : std::optional(Notice::of(forgotten.error())));
        emit nodesChanged();
    });
}

void NetworkModel::connectToInfura(const QString& networkId, InfuraKey typed)
{
    if (!begin(State::Connecting))
        return;
    const auto preset = findNetwork(networkId);
    if (!preset) {
        giveUp(preset.error());
    } else if (typed.key.trimmedText().empty()) {
        m_wallet.loadInfuraKey(
            [this, preset, attempt = m_attempt.get_token()](const Result<InfuraKey>& stored) {
                if (attempt.stop_requested())
                    return;
                if (stored)
                    openInfura(*preset, *stored, [] {});
                else
                    giveUp(stored.error());
            });
    } else {
        const auto given = std::make_shared<InfuraKey>(std::move(typed));
        openInfura(*preset, *given, [this, given] {
            m_wallet.storeInfuraKey(*given, [this](const Result<>& stored) {
                if (!stored)
                    setNotice(Notice::warning(
                        joinSentences({tr("The API key was not saved."), errorText(stored.error())})));
            });
        });
    }
}

void NetworkModel::openInfura(const NetworkPreset& preset, const InfuraKey& infura,
                              std::function<void()> opened)
{
    openEndpoint(Endpoint::infura(preset, infura.key, infura.secret),
                 [this, preset, opened = std::move(opened)] {
                     m_settings.setInfuraNetwork(preset.id);
                     opened();
                 });
}

void NetworkModel::openEndpoint(const Result<Endpoint>& endpoint, std::function<void()> opened)
{
    if (!endpoint) {
        giveUp(endpoint.error());
        return;
    }
    const auto work = [endpoint, transport = m_transport](std::stop_token stop) {
        return Connection::open(*endpoint, stop, transport);
    };
    open(work, [this, opened = std::move(opened)] {
        opened();
        emit connected();
    });
}

void NetworkModel::open(Open work, std::function<void()> opened)
{
    const auto finish = [this, attempt = m_attempt.get_token(),
                         opened = std::move(opened)](Result<Connection> connection) {
        if (attempt.stop_requested())
            return;
        if (!connection) {
            giveUp(connection.error());
            return;
        }
        m_link = std::make_unique<ChainLink>(std::move(*connection), m_account, m_log);
        connect(m_link.get(), &ChainLink::changed, this, &PanelModel::changed);
        connect(m_link.get(), &ChainLink::changed, this, &NetworkModel::leaveStoppedDevnet,
                Qt::QueuedConnection);
        TransactionQueue& transactions = m_link->transactions();
        const Network& network = m_link->network();
        transactions.approvals().setAlwaysAsks(
            m_settings.value(confirmationsKey(network), network.kind != NetworkKind::Devnet).toBool());
        connect(&transactions.approvals(), &Approvals::proposed, this, &NetworkModel::proposed);
        connect(&transactions, &TransactionQueue::noticed, this, &PanelModel::setNotice);
        connect(
            m_link.get(), &ChainLink::lost, this,
            [this, attempt](const Error& error) {
                if (!attempt.stop_requested())
                    giveUp(error);
            },
            Qt::QueuedConnection);
        m_state = State::Connected;
        emit changed();
        opened();
    };
    m_connector.run(this, std::move(work), finish, m_attempt);
}

void NetworkModel::disconnectNode()
{
    if (m_state == State::Installing) {
        m_installer->cancel();
        return;
    }
    m_attempt.request_stop();
    m_state = runsDevnet() ? State::StoppingDevnet : State::Offline;
    m_link.reset();
    m_account.leaveDevnet();
    m_devnet.stop();
    setNotice({});
}

void NetworkModel::setAlwaysAsks(bool always)
{
    if (!m_link || !m_link->network().isPlayMoney())
        return;
    m_settings.store(confirmationsKey(m_link->network()), always);
    m_link->transactions().approvals().setAlwaysAsks(always);
    emit changed();
}

Result<> NetworkModel::pay(const Address& to, const std::optional<Wei>& amount)
{
    if (!m_link)
        return fail(CommonError::Cancelled);
    LIFECHAIN_CHECK(m_link->connection().mayPay(to));
    const QString what =
        amount ? localDecimal(amount->toString()) + ' ' + m_link->network().coin : tr("everything");
    Order order{tr("Pay %1").arg(to.toShortString()), tr("Send %1 to %2.").arg(what, to.toShortString()),
                CallWorkflow::payment(to, amount)};
    m_link->transactions().submit(this, std::move(order), [this](const Result<Receipt>& receipt) {
        m_account.setNotice(receipt ? std::nullopt : std::optional(Notice::of(receipt.error())));
    });
    return {};
}

void NetworkModel::giveUp(const Error& error)
{
    disconnectNode();
    m_offersInstall = error.is(DevnetError::NoGanache) || error.is(DevnetError::NoAnvil);
    setNotice(m_offersInstall ? Notice::info(errorText(error)) : Notice::of(error));
}

} // namespace lifechain
