#pragma once

#include "app/widgets/Controls.h"
#include "app/widgets/Section.h"
#include "app/world/model/WorldsModel.h"

#include <QTimer>

class QCheckBox;

namespace lifechain {

class GalleryModel;

/// Deploys and opens worlds, and shows the one in front with its draft, its run, its check and its fund.
class WorldSection : public Section
{
    Q_OBJECT

public:
    WorldSection(WorldsModel& worlds, NetworkModel& network, AccountModel& account,
                 const GalleryModel& gallery);

    void askForAddress();

signals:
    void galleryWanted();

private:
    QWidget* makeWorldPart();
    QWidget* makeJumpPart();
    void showJump(WorldDocument& world);
    void addForms();
    QString hint() const;
    void refresh();
    void showWorld(WorldDocument& world);
    void showOwner(WorldDocument& world);
    void showCheck(WorldDocument& world);
    void showMoney(WorldDocument& world);

    WorldsModel& m_worlds;
    NetworkModel& m_network;
    AccountModel& m_account;
    const GalleryModel& m_gallery;
    QPushButton* m_new = nullptr;
    QPushButton* m_open = nullptr;
    QLabel* m_hint = controls::paragraph("worldHint");
    QPushButton* m_put;
    QWidget* m_world = nullptr;
    QLabel* m_name = controls::wrappedLabel("worldName", "title");
    QLabel* m_address = controls::label("worldAddress", "value");
    QLabel* m_generation = controls::label("worldGeneration", "value");
    QLabel* m_status = controls::paragraph("worldStatus");
    QLabel* m_offer = controls::paragraph("worldOffer");
    QPushButton* m_accept = nullptr;
    QLabel* m_checkIcon = controls::label("");
    QLabel* m_check = controls::paragraph("worldCheck");
    QWidget* m_jumpForm = nullptr;
    QPushButton* m_jump = nullptr;
    QWidget* m_jumping = nullptr;
    QLabel* m_jumpProgress = controls::label("jumpProgress", "muted");
    QPushButton* m_stopJump = nullptr;
    QPushButton* m_resumeJump = nullptr;
    QWidget* m_budget = nullptr;
    QLabel* m_spent = controls::label("runSpent", "muted");
    QProgressBar* m_budgetBar{controls::progressBar(tr("Budget spent"), 1000)};
    QWidget* m_endowment = nullptr;
    QLabel* m_fund = controls::paragraph("worldFund");
    QLabel* m_fundKind = controls::paragraph("worldFundKind");
    QPushButton* m_withdraw = nullptr;
    QLabel* m_stale{controls::paragraph("staleDraft", tr("The world has moved on since you began."))};
    QWidget* m_draft = nullptr;
    QLabel* m_edited = controls::label("editedCells", "draft");
    QPushButton* m_send;
    QPushButton* m_ownWorld = nullptr;
    QWidget* m_deployForm = nullptr;
    QCheckBox* m_openToAll = nullptr;
    QComboBox* m_size{controls::choice("worldSize", tr("The world's size"))};
    QLineEdit* m_rule{controls::field("worldRule", tr("The world's rule"), "B3/S23")};
    QLineEdit* m_newName{
        controls::field("worldNameToGive", tr("The world's name"), tr("A name lists it in the gallery"))};
    QWidget* m_openForm = nullptr;
    QComboBox* m_addressBox{controls::choice("worldToOpen", tr("The world's address"))};
    QTimer m_countdown;
};

} // namespace lifechain
