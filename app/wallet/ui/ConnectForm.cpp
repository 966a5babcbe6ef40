#include "app/wallet/ui/ConnectForm.h"

#include "app/widgets/SecretField.h"

#include <QComboBox>

namespace lifechain {

ConnectForm::ConnectForm(NetworkModel& network, const Settings& settings)
    : m_network(network)
    , m_infuraKey(new SecretField("infuraKey", tr("Infura API key"), tr("API key (empty: the saved one)")))
    , m_infuraSecret(
          new SecretField("infuraSecret", tr("Infura API key secret"), tr("Its secret, if it needs one")))
{
    m_kind->addItems({tr("A node, by its URL"), tr("Infura")});
    m_url->setText(settings.nodeUrl());
    for (const NetworkPreset& preset : networkPresets()) {
        const QString name = QString::fromUtf8(preset.name);
        m_infuraNetwork->addItem(preset.kind == NetworkKind::Test ? name : tr("%1 (real money)").arg(name),
                                 preset.id);
    }
    m_infuraNetwork->setCurrentIndex(std::max(0, m_infuraNetwork->findData(settings.infuraNetwork())));

    m_known->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto withChosen = [this](void (NetworkModel::*act)(const KnownNode&)) {
        return [this, act] { (m_network.*act)(m_nodes.at(m_known->currentIndex())); };
    };
    m_knownRow = controls::row(
        {{m_known, 1},
         controls::button("connectKnownNode", tr("Connect"), withChosen(&NetworkModel::connectToNode)),
         controls::iconButton("forgetNode", "close", tr("Forget this node"),
                              withChosen(&NetworkModel::forgetNode))});
    m_knownRow->hide();
    connect(&network, &NetworkModel::nodesChanged, this, &ConnectForm::showNodes);
    connect(m_name, &QLineEdit::returnPressed, this, &ConnectForm::submit);
    // The name is for one node, and would take the place of that one if it were left for the next.
    connect(&network, &NetworkModel::connected, m_name, &QLineEdit::clear);

    controls::fillColumn(
        this,
        {controls::column({m_knownRow, m_kind, m_url, m_name, m_infuraNetwork, m_infuraKey, m_infuraSecret,
                           controls::button("connectNode", tr("Connect"), [this] { submit(); })})},
        -1);
    showKind();

    connect(m_kind, &QComboBox::currentIndexChanged, this, &ConnectForm::showKind);
    connect(m_url, &QLineEdit::returnPressed, this, &ConnectForm::submit);
    connect(m_infuraKey, &QLineEdit::returnPressed, this, &ConnectForm::submit);
    connect(m_infuraSecret, &QLineEdit::returnPressed, this, &ConnectForm::submit);
}

void ConnectForm::showEvent(QShowEvent* /*event*/)
{
    showNodes();
}

void ConnectForm::showNodes()
{
    m_nodes = m_network.nodes();
    m_known->clear();
    for (const KnownNode& node : m_nodes)
        m_known->addItem(printable(node.name.isEmpty() ? node.label() : node.name + " · " + node.host));
    m_knownRow->setVisible(!m_nodes.empty());
}

void ConnectForm::showKind()
{
    const bool infura = m_kind->currentIndex() == 1;
    m_url->setVisible(!infura);
    m_name->setVisible(!infura);
    m_infuraNetwork->setVisible(infura);
    m_infuraKey->setVisible(infura);
    m_infuraSecret->setVisible(infura);
    setFocusProxy(infura ? m_infuraKey : m_url);
}

void ConnectForm::submit()
{
    if (m_kind->currentIndex() == 0) {
        m_network.connectToUrl(m_url->text().isEmpty() ? m_url->placeholderText() : m_url->text(),
                               m_name->text());
        return;
    }
    m_network.connectToInfura(m_infuraNetwork->currentData().toString(),
                              {m_infuraKey->take(), m_infuraSecret->take()});
}

} // namespace lifechain
