#pragma once

#include "app/wallet/model/NetworkModel.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace lifechain {

class SecretField;

/// Asks for a node that is already running: its URL, or an Infura network and key.
class ConnectForm : public QWidget
{
    Q_OBJECT

public:
    ConnectForm(NetworkModel& network, const Settings& settings);

private:
    void showKind();
    void submit();

    NetworkModel& m_network;
    QComboBox* m_kind;
    QLineEdit* m_url;
    QComboBox* m_infuraNetwork;
    SecretField* m_infuraKey;
    SecretField* m_infuraSecret;
};

} // namespace lifechain
