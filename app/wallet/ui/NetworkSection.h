#pragma once

#include "app/wallet/model/NetworkModel.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Section.h"

namespace lifechain {

class NoticeView;

/// Starts the devnet or connects to a node, and shows which network it is.
class NetworkSection : public Section
{
    Q_OBJECT

public:
    NetworkSection(NetworkModel& network, const Settings& settings);

    void askForNode();

private:
    QWidget* makeOfflinePart(const Settings& settings);
    void refresh();
    void showLink(const ChainLink& link);

    NetworkModel& m_network;
    QPushButton* m_leave;
    QWidget* m_offline = nullptr;
    QPushButton* m_start = nullptr;
    QPushButton* m_install = nullptr;
    QComboBox* m_node = nullptr;
    QWidget* m_form = nullptr;
    QWidget* m_waiting = nullptr;
    QLabel* m_task = controls::paragraph("networkTask");
    QWidget* m_online = nullptr;
    QLabel* m_name = controls::label("networkName", "title");
    QLabel* m_program = controls::label("devnetProgram", "muted");
    QLabel* m_badge = controls::label("networkBadge", "badge");
    QLabel* m_host = controls::label("networkHost", "muted");
    QLabel* m_block = controls::label("networkBlock", "muted");
    NoticeView* m_outage;
};

} // namespace lifechain
