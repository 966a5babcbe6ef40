#include "app/world/ui/WorldSection.h"

#include "app/gallery/model/GalleryModel.h"
#include "app/text/Language.h"
#include "app/text/NetworkName.h"
#include "app/text/NumberText.h"
#include "app/widgets/Icons.h"
#include "app/world/model/WorldDocument.h"
#include "app/world/ui/EndowSheet.h"
#include "app/world/ui/WorldMenu.h"
#include "app/world/ui/WorldSheets.h"
#include "core/rules/RuleParser.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>

namespace lifechain {

WorldSection::WorldSection(WorldsModel& worlds, NetworkModel& network, AccountModel& account,
                           const GalleryModel& gallery)
    : m_worlds(worlds)
    , m_network(network)
    , m_account(account)
    , m_gallery(gallery)
    , m_put(controls::primaryButton("putInWorld", tr("Put this pattern in the world"),
                                    [&worlds] { worlds.takeCurrentPattern(); }))
    , m_send(controls::primaryButton("sendDraft", tr("Send"), [&worlds] {
        worlds.setNotice({});
        worlds.current()->send();
    }))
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
    m_new = controls::link("showDeploy", tr("New…"), toggleDeployForm);
    m_open = controls::link("showOpenWorld", tr("Open…"), toggleOpenForm);
    m_world = makeWorldPart();
    setHeading(tr("World"), {controls::link("openGallery", tr("Gallery"), [this] { emit galleryWanted(); }),
                             m_new, m_open});
    add({m_world, m_hint, m_put});
    addForms();
    addNoticeOf(worlds, "worldNotice");

    m_countdown.setInterval(250);
    connect(&m_countdown, &QTimer::timeout, this, &WorldSection::refresh);
    connect(&worlds, &WorldsModel::opened, m_openForm, &QWidget::hide);
    connect(&worlds, &WorldsModel::newWorldOffered, this,
            [this](const NewWorldOffer& offer) { WorldSheets::offerNewWorld(this, m_worlds, offer); });
    for (const PanelModel* model : std::initializer_list<PanelModel*>{&worlds, &network, &account})
        connect(model, &PanelModel::changed, this, &WorldSection::refresh);
    refresh();
}

QWidget* WorldSection::makeWorldPart()
{
    const auto fullAddress = [this] { return m_worlds.current()->mirror().address().toString(); };
    m_send->setMinimumWidth(84);
    m_draft = controls::row({m_edited, nullptr, m_send});
    m_budget = controls::column({m_spent, m_budgetBar});

    const auto endow = [this] { new EndowSheet(this, m_worlds.current()->mirror()); };
    m_withdraw = controls::link("showWithdraw", tr("Take back…"),
                                [this] { WorldSheets::withdraw(this, *m_worlds.current()); });
    QWidget* links = controls::column({controls::link("showEndow", tr("Endow…"), endow), m_withdraw}, 0);
    m_endowment = controls::row({{controls::column({m_fund, m_fundKind}, 0), 1}, links});
    QWidget* check = controls::row({m_checkIcon, {m_check, 1}});
    m_accept = controls::button("acceptWorld", tr("Accept this world"),
                                [this] { m_worlds.current()->mirror().acceptOffer(); });
    m_ownWorld = controls::primaryButton("putInNewWorld", tr("Put it in a new world of your own…"),
                                         [this] { m_worlds.current()->copyToNewWorld(); });
    QToolButton* more = iconButton("worldMenu", "more", tr("More about this world"));
    more->setMenu(new QMenu(more));
    more->setPopupMode(QToolButton::InstantPopup);
    WorldMenu::fill(more->menu(), this, m_worlds);
    return controls::column({
        m_name,
        controls::row({m_address, copyButton("copyWorld", tr("Copy the world's address"), fullAddress),
                       copyButton(
                           "copyWorldLink", tr("Copy link"),
                           [this] { return m_worlds.current()->link().toString(); }, "link"),
                       more, nullptr, m_generation},
                      3),
        check,
        m_status,
        m_offer,
        m_accept,
        m_budget,
        makeJumpPart(),
        m_endowment,
        m_draft,
        m_ownWorld,
        m_stale,
    });
}

QWidget* WorldSection::makeJumpPart()
{
    QLineEdit* count = controls::field("jumpCount", tr("Generations to jump"), tr("Generations"));
    const auto jump = [this, count] {
        const auto generations = typedCount(count->text());
        const bool isNone = generations ? *generations == 0 : count->text().trimmed().isEmpty();
        m_worlds.setNotice({});
        if (isNone || !generations)
            m_worlds.current()->tell(Notice::of(isNone ? WorldError::NoGenerations : generations.error()));
        else
            m_worlds.current()->jumpBy(*generations);
    };
    connect(count, &QLineEdit::returnPressed, this, jump);
    m_jump = controls::button("jumpWorld", tr("Jump…"), jump);
    m_jump->setToolTip(tr("Step many generations at once. The gas and the cost are shown first."));
    m_jumpForm = controls::row({count, m_jump});
    m_stopJump = controls::link("stopJump", tr("Stop"), [this] { m_worlds.current()->jump().stop(); });
    m_resumeJump = controls::link("resumeJump", tr("Resume"), [this] {
        m_worlds.current()->jumpBy(BigInt(m_worlds.current()->jump().generations()));
    });
    m_jumping = controls::row({m_jumpProgress, nullptr, m_stopJump, m_resumeJump});
    return controls::column({m_jumpForm, m_jumping});
}

void WorldSection::showJump(WorldDocument& world)
{
    const WorldJump& jump = world.jump();
    m_jumpForm->setVisible(world.mirror().isOnline());
    m_jump->setEnabled(world.canStep());
    m_jumping->setVisible(jump.isUnderWay() || jump.canResume());
    const QString asked = numberText(jump.generations());
    m_jumpProgress->setText(jump.generationsDone() == 0
                                ? tr("Jumping by %1…").arg(asked)
                                : tr("Jumped %1 of %2").arg(numberText(jump.generationsDone()), asked));
    m_stopJump->setVisible(jump.canStop());
    m_resumeJump->setVisible(jump.canResume());
    m_resumeJump->setEnabled(world.canStep());
}

void WorldSection::addForms()
{
    m_openToAll = new QCheckBox(tr("Anyone may edit"));
    m_openToAll->setObjectName("openToAll");
    for (const int side : {32, 64, 128, 256})
        m_size->addItem(QString("%1×%1").arg(side), side);
    m_size->setMinimumWidth(fontMetrics().averageCharWidth() * 15);
    const auto deploy = [this] {
        const QString rule = m_rule->text().trimmed().isEmpty() ? m_rule->placeholderText() : m_rule->text();
        const auto parsed = parseRule(rule.toStdString());
        const auto begun = parsed ? m_worlds.deploy({m_openToAll->isChecked(), m_size->currentData().toInt(),
                                                     *parsed, m_newName->text()})
                                  : fail(parsed.error());
        if (!begun) {
            m_worlds.setNotice(Notice::of(begun.error()));
            return;
        }
        m_deployForm->hide();
        m_newName->clear();
    };
    for (const QLineEdit* field : {m_rule, m_newName})
        connect(field, &QLineEdit::returnPressed, this, deploy);
    m_deployForm = controls::column({
        controls::row({m_size, m_rule}),
        m_newName,
        controls::row({m_openToAll, nullptr, controls::button("deployWorld", tr("Deploy"), deploy)}),
    });

    m_addressBox->setEditable(true);
    m_addressBox->setInsertPolicy(QComboBox::NoInsert);
    m_addressBox->setCompleter(nullptr);
    m_addressBox->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_addressBox->lineEdit()->setPlaceholderText(tr("Address, 0x…"));
    const auto open = [this] { m_worlds.open(m_addressBox->currentText()); };
    connect(m_addressBox->lineEdit(), &QLineEdit::returnPressed, this, open);
    m_openForm = controls::row({m_addressBox, controls::button("openWorld", tr("Open"), open)});

    add({m_deployForm, m_openForm});
    keepAsForm(m_deployForm);
    keepAsForm(m_openForm);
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

QString WorldSection::hint() const
{
    if (!m_network.link())
        return tr("A world is a board of Life that a contract keeps and steps.");
    if (m_gallery.owns(m_worlds.workspace().current()))
        return tr("Click a world in the gallery to open it, or deploy one of your own.");
    const WorldDocument* target = m_worlds.canTakeCurrentPattern() ? m_worlds.target() : nullptr;
    if (!target)
        return tr("Deploy a new world, find one in the gallery, or open one by its address.");
    return (target->whyNotEditable()
                ? tr("You may not edit %1, so this tab's pattern would go in a new world.")
                : tr("This tab's pattern can become a draft in %1, or go in a new world if it does not fit."))
        .arg(target->title());
}

void WorldSection::refresh()
{
    const bool online = m_network.link() != nullptr;
    const bool idle = m_worlds.task().isEmpty();
    WorldDocument* world = m_worlds.current();
    for (QPushButton* link : {m_new, m_open}) {
        link->setVisible(online);
        link->setEnabled(idle);
    }
    if (!online)
        closeForms();
    m_world->setVisible(world != nullptr);
    m_put->setVisible(m_worlds.canTakeCurrentPattern());
    m_hint->setVisible(!world || !idle);
    m_hint->setText(idle ? hint() : m_worlds.task());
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
    m_generation->setText(!world.history().exists()
                              ? tr("Original contract")
                              : tr("Generation %1").arg(numberText(state.pattern.generation)));
    m_name->setText(state.name);
    m_name->setVisible(!state.name.isEmpty());
    showOwner(world);
    showCheck(world);
    showMoney(world);
    showJump(world);

    const int edited = world.editedCells();
    m_draft->setVisible(edited > 0);
    m_edited->setText(tr("%1 cell(s) edited", "", pluralOf(edited)).arg(numberText(edited)));
    m_send->setEnabled(world.canSend());
    m_stale->setVisible(world.isDraftStale());
    const bool isRefused = mirror.isOnline() && world.whyNotEditable();
    m_ownWorld->setVisible(edited > 0 && isRefused);
    setStyleProperty(m_send, "role", isRefused ? "" : mirror.network().mayUseMoney() ? "danger" : "primary");

    if (!mirror.isOnline()) {
        m_status->setText(
            tr("Offline. Connect to its network again (%1) to go on.").arg(networkName(mirror.network())));
    } else if (const auto& holdUp = world.run().holdUp()) {
        m_status->setText(tr("Waiting: %1").arg(errorText(*holdUp)));
    } else if (const auto wait = world.run().timeToNextStep()) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(*wait).count();
        m_status->setText(tr("Next step in %1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')));
    } else if (state.open) {
        m_status->setText(tr("Anyone may edit and step it."));
    } else if (state.owner == Address()) {
        m_status->setText(tr("It has no owner. Anyone may step it, and nobody may edit."));
    } else if (state.owner == m_account.address()) {
        m_status->setText(tr("Yours to edit. Anyone may step it."));
    } else {
        m_status->setText(tr("Anyone may step it. Only %1 may edit.").arg(m_account.labelOf(state.owner)));
    }
}

void WorldSection::showOwner(WorldDocument& world)
{
    const Address& offeredTo = world.mirror().state().pendingOwner;
    const bool isOfferedToUser = offeredTo == m_account.address();
    m_offer->setVisible(offeredTo != Address());
    m_offer->setText(isOfferedToUser ? tr("Its owner offers it to you.")
                                     : tr("It is on offer to %1.").arg(m_account.labelOf(offeredTo)));
    m_accept->setVisible(isOfferedToUser && world.mirror().isOnline());
}

void WorldSection::showCheck(WorldDocument& world)
{
    const auto show = [this](const char* icon, QColor Colours::* colour, const char* role,
                             const QString& text) {
        m_checkIcon->setPixmap(lineIcon(icon, colour).pixmap(QSize(16, 16), devicePixelRatio()));
        setStyleProperty(m_check, "role", role);
        m_check->setText(text);
    };
    const WorldHistory& history = world.history();
    const auto& timeline = history.timeline();
    if (!history.exists())
        show("info", &Colours::warning, "muted", tr("Has a dead border four cells wide, and no history."));
    else if (timeline && timeline->firstMismatch)
        show("failure", &Colours::failure, "bad",
             tr("Differs from the local engine at generation %1").arg(numberText(*timeline->firstMismatch)));
    else if (history.problem())
        show("warning", &Colours::warning, "muted", tr("Its latest steps could not be checked."));
    else if (!timeline)
        show("pending", &Colours::muted, "muted", tr("Checking its steps…"));
    else if (timeline->stepsChecked == 0 && !timeline->isComplete)
        show("info", &Colours::muted, "muted", tr("Its earlier steps have not been loaded."));
    else if (timeline->stepsChecked == 0)
        show("pending", &Colours::muted, "muted", tr("No steps to check yet"));
    else
        show("done", &Colours::accent, "good",
             tr("%1 step(s) match the local engine", "", pluralOf(timeline->stepsChecked))
                 .arg(numberText(timeline->stepsChecked)));
}

void WorldSection::showMoney(WorldDocument& world)
{
    const WorldMirror& mirror = world.mirror();
    const QString& coin = mirror.network().coin;
    const auto& budget = world.run().budget();
    m_budget->setVisible(budget.has_value());
    if (budget) {
        m_spent->setText(tr("Spent %1 of %2 %3")
                             .arg(localDecimal(budget->spent.toShortString()),
                                  localDecimal(budget->limit.toShortString(6)), coin));
        const BigInt share = budget->spent.amount * 1000 / std::max(budget->limit.amount, BigInt(1));
        m_budgetBar->setValue(static_cast<int>(std::min(share, BigInt(1000))));
    }

    const auto& endowment = mirror.endowment();
    m_endowment->setVisible(endowment && mirror.isOnline());
    if (!endowment)
        return;
    const bool isEmpty = endowment->fund == Wei();
    m_withdraw->setVisible(mirror.canWithdraw());
    // A locked fund with no reward refuses every gift.
    m_endowment->findChild<QWidget*>("showEndow")
        ->setVisible(!endowment->isLocked || endowment->reward != Wei());
    m_fundKind->setVisible(!isEmpty || endowment->isLocked);
    m_fundKind->setText(endowment->isLocked ? tr("It is locked for good.")
                                            : tr("Its owner can take it back."));
    const QString holds =
        tr("Its fund holds %1 %2.").arg(localDecimal(endowment->fund.toShortString()), coin);
    const QString pays =
        tr("A step earns %1 once in %2 s.")
            .arg(localDecimal(endowment->reward.toShortString(6)), numberText(endowment->interval));
    m_fund->setText(
        isEmpty ? tr("No fund pays for its steps.")
                : joinSentences({holds, endowment->reward == Wei() ? tr("No reward is set.") : pays}));
}

} // namespace lifechain
