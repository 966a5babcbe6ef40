#pragma once

#include "app/wallet/model/NetworkModel.h"
#include "app/widgets/Controls.h"

#include <QWidget>

namespace lifechain {

class SecretField;

/// Asks for a node that is already running: one that is remembered, a URL, or an Infura network and key.
class ConnectForm : public QWidget
{
    Q_OBJECT

public:
    ConnectForm(NetworkModel& network, const Settings& settings);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showKind();
    void showNodes();
    void submit();

    NetworkModel& m_network;
    QComboBox* m_kind{controls::choice("nodeKind", tr("Kind of node"))};
    QLineEdit* m_url{controls::field("nodeUrl", tr("The node's URL"), "http://127.0.0.1:8545")};
    QLineEdit* m_name{controls::field("nodeName", tr("The node's name"), tr("A name for it (optional)"))};
    KnownNodes m_nodes;
    QComboBox* m_known{controls::choice("knownNodes", tr("Remembered nodes"))};
    QWidget* m_knownRow = nullptr;
    QComboBox* m_infuraNetwork{controls::choice("infuraNetwork", tr("Infura network"))};
    SecretField* m_infuraKey;
    SecretField* m_infuraSecret;
};

} // namespace lifechain
