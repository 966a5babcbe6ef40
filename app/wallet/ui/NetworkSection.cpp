#include "app/wallet/ui/NetworkSection.h"

#include "app/text/NetworkName.h"
#include "app/text/NumberText.h"
#include "app/wallet/ui/Confirmation.h"
#include "app/wallet/ui/ConnectForm.h"
#include "app/widgets/Look.h"
#include "app/widgets/NoticeView.h"

#include <QComboBox>

namespace lifechain {

NetworkSection::NetworkSection(NetworkModel& network, const Settings& settings)
    : m_network(network)
    , m_leave(controls::link("leaveNetwork", {}, [&network] { network.disconnectNode(); }))
    , m_outage(new NoticeView("outageNotice"))
{
    QProgressBar* progress = controls::progressBar(tr("Waiting for the network"), 0);
    m_host->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_host->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QWidget* details = controls::row({{m_host, 1}, m_block});

    m_offline = makeOfflinePart(settings);
    m_waiting = controls::column({m_task, progress});
    m_online = controls::column({controls::row({m_name, m_program, nullptr, m_badge}), details, m_outage});
    setHeading(tr("Network"), {m_leave});
    add({m_offline, m_waiting, m_online});
    addNoticeOf(network, "networkNotice");

    connect(&network, &PanelModel::changed, this, &NetworkSection::refresh);
    refresh();
}

QWidget* NetworkSection::makeOfflinePart(const Settings& settings)
{
    m_start =
        controls::primaryButton("startDevnet", tr("Start local devnet"), [this] { m_network.startDevnet(); });
    m_install = controls::primaryButton("installNode", {}, [this] { m_network.installNode(); });
    m_node = controls::choice("devnetNode", tr("The program that runs the devnet"));
    m_node->addItems({ganachePackage().title, anvilPackage().title});
    m_node->setToolTip(tr("Anvil is many times faster. Each keeps a chain of its own."));
    connect(m_node, &QComboBox::activated, this,
            [this](int index) { m_network.setDevnetNode(static_cast<DevnetNode>(index)); });
    m_form = new ConnectForm(m_network, settings);
    keepAsForm(m_form);
    const auto toggleForm = [this] {
        if (m_form->isVisible())
            m_form->hide();
        else
            askForNode();
    };
    return controls::column({
        controls::label("", "title", tr("Let it run for ever")),
        controls::paragraph("",
                            tr("Put a pattern in an Ethereum contract, where anyone can step it. Try it on a "
                               "private chain on this computer, with play money.")),
        m_start,
        m_install,
        controls::row({controls::label("", "muted", tr("Runs on")), {m_node, 1}}),
        controls::link("showConnectForm", tr("Connect to a node or Infura…"), toggleForm),
        m_form,
    });
}

void NetworkSection::askForNode()
{
    m_form->show();
    m_form->setFocus();
}

void NetworkSection::refresh()
{
    using NetworkState = NetworkModel::State;
    const NetworkState state = m_network.state();
    const ChainLink* link = m_network.link();
    const bool backToForm = state == NetworkState::Offline && m_offline->isHidden() && !m_form->isHidden();
    m_offline->setVisible(state == NetworkState::Offline);
    if (backToForm)
        m_form->setFocus();
    m_start->setVisible(!m_network.offersInstall());
    m_install->setVisible(m_network.offersInstall());
    m_waiting->setVisible(state != NetworkState::Offline && !link);
    m_online->setVisible(link != nullptr);
    m_leave->setVisible(state != NetworkState::Offline && state != NetworkState::StoppingDevnet);
    setStyleProperty(this, "money", link && link->network().mayUseMoney());
    if (link) {
        m_form->hide();
        showLink(*link);
        return;
    }
    const NpmPackage package = packageOf(m_network.devnetNode());
    m_node->setCurrentText(package.title);
    m_install->setText(tr("Install %1 %2 with npm").arg(package.title, package.version));
    m_leave->setText(tr("Cancel"));
    m_task->setText(state == NetworkState::Installing
                        ? tr("Installing %1. This can take a minute…").arg(package.title)
                    : state == NetworkState::StartingDevnet ? tr("Starting the devnet…")
                    : state == NetworkState::StoppingDevnet ? tr("Stopping the devnet…")
                                                            : tr("Connecting…"));
}

void NetworkSection::showLink(const ChainLink& link)
{
    const Network& network = link.network();
    m_leave->setText(m_network.runsDevnet() ? tr("Stop devnet") : tr("Disconnect"));
    m_name->setText(networkName(network));
    showMoneyBadge(m_badge, network);
    m_host->setText(m_network.nodeName().isEmpty() ? network.host
                                                   : printable(m_network.nodeName()) + " · " + network.host);
    m_program->setText((network.isGanache ? ganachePackage() : anvilPackage()).title);
    m_program->setVisible(network.kind == NetworkKind::Devnet);
    m_block->setText(link.block() ? tr("Block %1").arg(numberText(*link.block())) : QString());
    m_outage->setNotice(link.outage() ? std::optional(Notice::warning(errorText(*link.outage())))
                                      : std::nullopt);
}

} // namespace lifechain
