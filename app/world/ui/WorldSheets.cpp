#include "app/world/ui/WorldSheets.h"

#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Sheet.h"
#include "app/world/model/WorldDocument.h"

#include <QCheckBox>
#include <QComboBox>

namespace lifechain {

void WorldSheets::offerNewWorld(QWidget* parent, WorldsModel& worlds, const NewWorldOffer& offer)
{
    auto* sheet = new Sheet(parent, "newWorld", tr("Make a new world for it?"));
    if (offer.reason)
        sheet->addParagraph("newWorldReason", errorText(*offer.reason));
    QComboBox* choice = controls::choice("newWorldChoice", tr("The pattern and the world's size"));
    for (const NewWorld& world : offer.choices) {
        choice->addItem(tr("Generation %1, in a %2×%2 world of %3")
                            .arg(numberText(world.pattern->generation), QString::number(world.side),
                                 QString::fromStdString(world.rule.on({}).toString())));
    }
    sheet->add(choice);
    QLineEdit* name = sheet->addField(tr("A name lists it in the gallery"), "newWorldName", tr("optional"));
    auto* openToAll = new QCheckBox(tr("Anyone may edit"));
    sheet->add(openToAll);
    if (offer.putAnyway) {
        sheet->add(controls::row({controls::link("putAnyway", tr("Put it in the present world anyway"),
                                                 [sheet, put = offer.putAnyway] {
                                                     sheet->reject();
                                                     put();
                                                 }),
                                  nullptr}));
    }
    sheet->offer(tr("Deploy"), [&worlds, choices = offer.choices, choice, name, openToAll] {
        NewWorld world = choices.at(choice->currentIndex());
        world.name = name->text();
        world.openToAll = openToAll->isChecked();
        return worlds.deploy(world);
    });
}

void WorldSheets::rename(QWidget* parent, WorldDocument& world)
{
    auto* sheet = new Sheet(parent, "worldNaming", tr("Name this world"));
    sheet->addParagraph("", tr("A world with a name is in the gallery, for everyone on this chain to see. An "
                               "empty name takes it out."));
    QLineEdit* name = sheet->addField(tr("Its name"), "worldNewName", {});
    name->setText(world.mirror().state().name);
    name->selectAll();
    QObject::connect(&world, &QObject::destroyed, sheet, &QDialog::reject);
    sheet->offer(tr("Continue"), [&world, name] { return world.mirror().rename(name->text()); });
}

void WorldSheets::transfer(QWidget* parent, WorldDocument& world)
{
    auto* sheet = new Sheet(parent, "worldTransfer", tr("Give this world away"));
    sheet->addParagraph("", tr("The world and its fund stay yours until the other account accepts them."));
    QLineEdit* recipient = sheet->addField(tr("To"), "worldRecipient", tr("Address, or an account's name"));
    QObject::connect(&world, &QObject::destroyed, sheet, &QDialog::reject);
    sheet->offer(tr("Continue"), [&world, recipient]() -> Result<> {
        const ChainLink* link = world.mirror().link();
        LIFECHAIN_TRY(to, link ? link->account().recipient(recipient->text())
                               : Address::parse(recipient->text()));
        world.mirror().offerTo(to);
        return {};
    });
}

void WorldSheets::withdraw(QWidget* parent, WorldDocument& world)
{
    WorldMirror& mirror = world.mirror();
    auto* sheet = new Sheet(parent, "withdrawal", tr("Take back from the fund"));
    sheet->addFact(tr("It holds"), "",
                   localDecimal(mirror.endowment()->fund.toString()) + ' ' + mirror.network().coin);
    QLineEdit* amount = sheet->addField(tr("Amount"), "withdrawAmount", {}, mirror.network().coin);
    auto* all = new QCheckBox(tr("All of it"));
    all->setObjectName("withdrawAll");
    sheet->add(all);
    QObject::connect(all, &QCheckBox::toggled, amount, &QWidget::setDisabled);
    QObject::connect(&world, &QObject::destroyed, sheet, &QDialog::reject);
    sheet->offer(tr("Continue"), [&mirror, amount, all]() -> Result<> {
        if (all->isChecked()) {
            mirror.withdraw(std::nullopt);
            return {};
        }
        LIFECHAIN_TRY(value, amount->text().trimmed().isEmpty() ? Wei() : parseAmount(amount->text()));
        if (value == Wei())
            return fail(CodecError::AmountZero);
        mirror.withdraw(value);
        return {};
    });
}

} // namespace lifechain
