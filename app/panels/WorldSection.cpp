#include "app/panels/WorldSection.h"

#include "app/common/NetworkName.h"
#include "app/look/Controls.h"
#include "app/model/NumberText.h"
#include "app/model/WorldDocument.h"

#include <QCheckBox>
#include <QComboBox>

namespace lifechain {

WorldSection::WorldSection(WorldsModel& worlds, NetworkModel& network, AccountModel& account)
    : m_worlds(worlds)
    , m_network(network)
    , m_account(account)
    , m_hint(controls::paragraph("worldHint"))
    , m_put(controls::button(
          "putInWorld", tr("Put this pattern in the world"), [&worlds] { worlds.takeCurrentPattern(); },
          "primary"))
    , m_address(controls::label("worldAddress", "value"))
    , m_generation(controls::label("worldGeneration", "value"))
    , m_status(controls::paragraph("worldStatus"))
    , m_edited(controls::label("editedCells", "draft"))
    , m_send(controls::button("sendDraft", tr("Send"), [&worlds] { worlds.current()->send(); }, "primary"))
{
    const auto toggleDeployForm = [this] {
        m_worlds.setNotice({});
        m_openForm->hide();
        m_deployForm->setVisible(m_deployForm->isHidden());
    };
    const auto toggleOpenForm = [this] {
        m_worlds.setNotice({});
        if (m_openForm->isHidden())
            askForAddress();
        else
            m_openForm->hide();
    };
    m_new = controls::button("showDeploy", tr("New…"), toggleDeployForm, "link");
    m_open = controls::button("showOpenWorld", tr("Open…"), toggleOpenForm, "link");
    m_world = makeWorldPart();
    setHeading(tr("World"), {m_new, m_open});
    add({m_world, m_hint, m_put});
    addForms();
    addNoticeOf(worlds, "worldNotice");

    m_countdown.setInterval(250);
    connect(&m_countdown, &QTimer::timeout, this, &WorldSection::refresh);
    connect(&worlds, &WorldsModel::opened, m_openForm, &QWidget::hide);
    for (const PanelModel* model : std::initializer_list<PanelModel*>{&worlds, &network, &account})
        connect(model, &PanelModel::changed, this, &WorldSection::refresh);
    refresh();
}

QWidget* WorldSection::makeWorldPart()
{
    const auto fullAddress = [this] { return m_worlds.current()->mirror().address().toString(); };
    m_send->setMinimumWidth(84);
    m_draft = controls::row({m_edited, nullptr, m_send});
    return controls::column({
        controls::row({m_address, copyButton("copyWorld", tr("Copy the world's address"), fullAddress),
                       nullptr, m_generation}),
        m_status,
        m_draft,
    });
}

void WorldSection::addForms()
{
    m_openToAll = new QCheckBox(tr("Anyone may edit"));
    m_openToAll->setObjectName("openToAll");
    const auto deploy = [this] {
        m_deployForm->hide();
        m_worlds.deploy(m_openToAll->isChecked());
    };
    m_deployForm =
        controls::row({m_openToAll, nullptr, controls::button("deployWorld", tr("Deploy"), deploy)});

    m_addressBox = controls::choice("worldToOpen", tr("The world's address"));
    m_addressBox->setEditable(true);
    m_addressBox->setInsertPolicy(QComboBox::NoInsert);
    m_addressBox->setCompleter(nullptr);
    m_addressBox->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_addressBox->lineEdit()->setPlaceholderText(tr("Address, 0x…"));
    const auto open = [this] { m_worlds.open(m_addressBox->currentText()); };
    connect(m_addressBox->lineEdit(), &QLineEdit::returnPressed, this, open);
    m_openForm = controls::row({m_addressBox, controls::button("openWorld", tr("Open"), open)});

    add({m_deployForm, m_openForm});
    m_deployForm->hide();
    m_openForm->hide();
}

void WorldSection::askForAddress()
{
    m_addressBox->clear();
    for (const Address& known : m_worlds.known())
        m_addressBox->addItem(known.toString());
    m_addressBox->setCurrentIndex(-1);
    m_deployForm->hide();
    m_openForm->show();
    m_addressBox->setFocus();
}

void WorldSection::refresh()
{
    const bool online = m_network.link() != nullptr;
    const bool idle = m_worlds.task().isEmpty();
    WorldDocument* world = m_worlds.current();
    const bool canPut = !world && m_worlds.target() != nullptr;
    for (QPushButton* link : {m_new, m_open}) {
        link->setVisible(online);
        link->setEnabled(idle);
    }
    if (!online) {
        m_deployForm->hide();
        m_openForm->hide();
    }
    m_world->setVisible(world != nullptr);
    m_put->setVisible(canPut);
    m_hint->setVisible(!world || !idle);
    m_hint->setText(!idle    ? m_worlds.task()
                    : canPut ? tr("This tab's pattern can become a draft in %1, for you to send.")
                                   .arg(m_worlds.target()->title())
                    : online ? tr("Deploy a new world, or open one by its address.")
                             : tr("A world is a board of Life that a contract keeps and steps."));
    if (world)
        showWorld(*world);
    if (!world || !world->isRunning())
        m_countdown.stop();
    else if (!m_countdown.isActive())
        m_countdown.start();
}

void WorldSection::showWorld(WorldDocument& world)
{
    const WorldMirror& mirror = world.mirror();
    const WorldState& state = mirror.state();
    m_address->setText(mirror.address().toShortString());
    m_address->setToolTip(mirror.address().toString());
    m_generation->setText(tr("Generation %1").arg(numberText(state.pattern.generation)));

    const int edited = world.editedCells();
    m_draft->setVisible(edited > 0);
    m_edited->setText(edited == 1 ? tr("1 cell edited") : tr("%1 cells edited").arg(numberText(edited)));
    m_send->setEnabled(world.canSend());

    if (!mirror.isOnline()) {
        m_status->setText(
            tr("Offline. Connect to its network again (%1) to go on.").arg(networkName(mirror.network())));
    } else if (const auto wait = world.timeToNextStep()) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(*wait).count();
        m_status->setText(tr("Next step in %1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')));
    } else if (state.open) {
        m_status->setText(tr("Anyone may edit and step it."));
    } else if (state.owner == m_account.address()) {
        m_status->setText(tr("Yours to edit. Anyone may step it."));
    } else {
        m_status->setText(tr("Anyone may step it. Only %1 may edit.").arg(state.owner.toShortString()));
    }
}

} // namespace lifechain
