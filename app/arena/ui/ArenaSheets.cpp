#include "app/arena/ui/ArenaSheets.h"

#include "app/arena/model/ArenaText.h"
#include "app/text/errors/ErrorText.h"
#include "app/widgets/Controls.h"
#include "app/widgets/NoticeView.h"
#include "app/widgets/Sheet.h"
#include "chain/arena/Demonstration.h"

#include <QComboBox>
#include <QFileDialog>
#include <QRandomGenerator>
#include <QSpinBox>

namespace lifechain {
namespace {

/// Fails if the connection ended while the sheet was open.
Result<ArenaOrders*> ordersOf(const ArenaModel& arena)
{
    if (!arena.orders())
        return fail(ArenaError::NoArena);
    return arena.orders();
}

QWidget* captioned(const QString& caption, QWidget* control)
{
    control->setFixedWidth(control->fontMetrics().averageCharWidth() * 26);
    return controls::row({controls::label("", "muted", caption), nullptr, control});
}

/// Leaves the value as it is if the field is empty.
template <typename Value>
Result<> readInto(Value& value, const QLineEdit& field, Result<Value> (*parse)(const QString&))
{
    if (field.text().trimmed().isEmpty())
        return {};
    LIFECHAIN_TRY(parsed, parse(field.text()));
    value = parsed;
    return {};
}

QFileDialog* sourceDialog(QWidget* parent, QFileDialog::AcceptMode mode)
{
    QFileDialog* dialog = controls::fileDialog(parent->window(), ArenaSheets::tr("Strategy"), {},
                                               ArenaSheets::tr("Solidity (*.sol);;All files (*)"));
    dialog->setAcceptMode(mode);
    dialog->setDefaultSuffix("sol");
    dialog->open();
    return dialog;
}

} // namespace

void ArenaSheets::withProfile(QWidget* parent, ArenaModel& arena, const std::function<void()>& then)
{
    if (arena.pageData()->me)
        then();
    else
        chooseProfile(parent, arena, then);
}

void ArenaSheets::chooseProfile(QWidget* parent, ArenaModel& arena, const std::function<void()>& then)
{
    const PageDataPtr pageData = arena.pageData();
    if (!arena.network().link())
        return;
    auto* sheet = new Sheet(parent, "profileSheet", tr("Choose a profile"));
    const bool isForeign = pageData->arena && pageData->arena->profiles().kind() != Profiles::Kind::Own;
    sheet->addParagraph("", isForeign
                                ? tr("This arena's profiles come from another registry. Give the handle of "
                                     "one that your account owns, or its number, as in #5.")
                                : tr("Your challenges, strategies and comments go under a handle. A new one "
                                     "is created for your account."));
    QStringList owned;
    for (const Profile& profile : pageData->owned)
        owned << ArenaText::handle(profile);
    if (!owned.empty())
        sheet->addParagraph("", tr("The account already owns %1.").arg(owned.mid(0, 12).join(", ")));
    QLineEdit* handle = sheet->addField(tr("Handle"), "profileHandle", tr("a–z, 0–9, - and _"));
    if (const auto usual = Demonstration::usualProfile(pageData->owned); usual && !pageData->me) {
        handle->setText(usual->label());
        handle->selectAll();
    }
    if (!pageData->arena)
        sheet->addParagraph("", tr("No arena is known on this chain, so one is deployed first. To meet "
                                   "others in a listed one, cancel and join it under Gallery ▸ Arenas."));
    const auto proceed = [&arena, then, parent = QPointer(parent)] {
        if (parent && then && arena.pageData()->me)
            then();
    };
    sheet->offer(tr("Continue"), [&arena, handle, proceed]() -> Result<> {
        LIFECHAIN_CHECK(ordersOf(arena));
        return arena.orders()->useProfile(handle->text(), proceed);
    });
}

void ArenaSheets::createChallenge(QWidget* parent, ArenaModel& arena)
{
    auto* sheet = new Sheet(parent, "challengeSheet", tr("New challenge"));
    QLineEdit* name = sheet->addField(tr("Name"), "challengeName", {});
    QComboBox* game = controls::choice("challengeGame", tr("Game"));
    game->addItems({ArenaText::game(Game::Dilemma), ArenaText::game(Game::Duel)});
    QSpinBox* turns = controls::number("challengeTurns", tr("Turns"));
    QSpinBox* gas = controls::number("challengeGas", tr("Gas for a move"));
    // Allow any value, so that a bad one is rejected with its limits instead of silently clamped.
    for (QSpinBox* box : {turns, gas})
        box->setMaximum(99'999'999);
    QLineEdit* payoffs = controls::field("challengePayoffs", tr("Payoffs"), Payoffs().toString());
    QLineEdit* noise = controls::field("challengeNoise", tr("Noise"), "0%");
    QLineEdit* closing = controls::field("challengeClosing", tr("Closes in"), tr("Never, or as in 12h"));
    QSpinBox* entries = controls::number("challengeEntries", tr("Entries for each profile"));
    entries->setMaximum(Challenge::mostEntrants);
    entries->setSpecialValueText(tr("No limit"));
    const ChainLink* link = arena.network().link();
    const int version =
        arena.pageData()->arena ? arena.pageData()->arena->version() : ArenaContract::newestVersion;
    const ChallengeRules limits = link ? withUsualLimits({}, link->network(), version) : ChallengeRules();
    entries->setValue(limits.entriesPerProfile);
    if (limits.openFor.count() != 0)
        closing->setText(QString("%1d").arg(limits.openFor / std::chrono::days(1)));
    QWidget* payoffRows = controls::column(
        {captioned(tr("Noise"), noise), captioned(tr("Payoffs"), payoffs),
         controls::paragraph(
             "", tr("In order: both cooperate, you cooperate alone, you defect alone, both defect."))});
    for (QWidget* row :
         {captioned(tr("Game"), game), captioned(tr("Turns"), turns), captioned(tr("Gas for a move"), gas),
          payoffRows, captioned(tr("Closes in"), closing),
          captioned(tr("Entries for each profile"), entries)})
        sheet->add(row);
    auto* caution = new NoticeView("challengeWarning");
    sheet->add(caution);

    const auto chosen = [game] { return static_cast<Game>(game->currentIndex()); };
    const auto warn = [=] {
        const auto warning = ChallengeRules{chosen(), turns->value(), gas->value()}.warning();
        caution->setNotice(warning ? std::optional(Notice::warning(errorText(*warning))) : std::nullopt);
    };
    const auto fitGas = [=] {
        gas->setValue(ChallengeRules::usual(
                          chosen(), std::clamp(turns->value(), 1, ChallengeRules::mostTurns(chosen())))
                          .gasPerMove);
    };
    const auto fitGame = [=] {
        turns->setValue(ChallengeRules::usual(chosen()).turns);
        fitGas();
        payoffRows->setVisible(chosen() == Game::Dilemma);
    };
    fitGame();
    QObject::connect(game, &QComboBox::currentIndexChanged, sheet, fitGame);
    QObject::connect(turns, &QSpinBox::valueChanged, sheet, fitGas);
    for (QSpinBox* box : {turns, gas})
        QObject::connect(box, &QSpinBox::valueChanged, sheet, warn);

    sheet->offer(tr("Create"), [=, &arena]() -> Result<> {
        turns->interpretText();
        gas->interpretText();
        ChallengeRules rules{chosen(), turns->value(), gas->value()};
        entries->interpretText();
        rules.entriesPerProfile = entries->value();
        LIFECHAIN_CHECK(readInto(rules.openFor, *closing, ChallengeRules::parseDuration));
        if (chosen() == Game::Duel) {
            rules.seed = QRandomGenerator::global()->generate();
        } else {
            LIFECHAIN_CHECK(readInto(rules.payoffs, *payoffs, Payoffs::parse));
            LIFECHAIN_CHECK(readInto(rules.noise, *noise, ChallengeRules::parseNoise));
        }
        LIFECHAIN_CHECK(ordersOf(arena));
        return arena.orders()->createChallenge(name->text(), rules);
    });
}

void ArenaSheets::join(QWidget* parent, ArenaModel& arena)
{
    auto* sheet = new Sheet(parent, "joinSheet", tr("Join an arena"));
    sheet->addParagraph("",
                        tr("It becomes this chain's arena, here and on the command line. Nothing is sent."));
    if (const auto& present = arena.pageData()->arena)
        sheet->addFact(tr("Now"), "presentArena", present->address().toString());
    QLineEdit* field = sheet->addField(tr("The arena's address"), "arenaToJoin", "0x…");
    sheet->offer(tr("Join"), [field, &arena]() -> Result<> {
        LIFECHAIN_TRY(address, Address::parse(field->text()));
        LIFECHAIN_CHECK(ordersOf(arena));
        arena.go({});
        arena.orders()->join(address);
        return {};
    });
}

void ArenaSheets::deployNewArena(QWidget* parent, ArenaModel& arena)
{
    auto* sheet = new Sheet(parent, "newArenaSheet", tr("Deploy a new arena"));
    sheet->addParagraph("", tr("It starts empty, and becomes this chain's arena. You can join the present "
                               "one again by its address."));
    if (const auto& present = arena.pageData()->arena)
        sheet->addFact(tr("Now"), "presentArena", present->address().toString());
    sheet->offer(tr("Deploy"), [&arena]() -> Result<> {
        LIFECHAIN_CHECK(ordersOf(arena));
        arena.go({});
        arena.orders()->deployNewArena();
        return {};
    });
}

void ArenaSheets::exclude(QWidget* parent, ArenaModel& arena, const Challenge& challenge,
                          const Entrant& entrant)
{
    auto* sheet = new Sheet(parent, "exclusionSheet", tr("Exclude a strategy"));
    sheet->addParagraph("", tr("“%1” will play no match in this challenge. That cannot be undone.")
                                .arg(ArenaText::name(entrant.name)));
    const auto act = [&arena, challenge, entrant]() -> Result<> {
        LIFECHAIN_CHECK(ordersOf(arena));
        arena.orders()->exclude(challenge, entrant);
        return {};
    };
    sheet->offer(tr("Exclude"), act, "danger");
}

void ArenaSheets::exportCsv(QWidget* parent, ArenaModel& arena)
{
    const QStringList tables{tr("The leaderboard (*.csv)"), tr("Every match (*.csv)")};
    QFileDialog* dialog =
        controls::fileDialog(parent->window(), tr("Export Results"), "results.csv", tables.join(";;"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    QObject::connect(dialog, &QDialog::accepted, &arena, [dialog, tables, &arena] {
        const bool wantsMatches = dialog->selectedNameFilter() == tables.last();
        arena.exportCsv(wantsMatches ? ArenaModel::Table::Matches : ArenaModel::Table::Standings,
                        dialog->selectedFiles().value(0));
    });
    dialog->open();
}

void ArenaSheets::openSource(QWidget* parent, EditorModel& editorModel)
{
    QFileDialog* dialog = sourceDialog(parent, QFileDialog::AcceptOpen);
    QObject::connect(dialog, &QDialog::accepted, &editorModel,
                     [dialog, &editorModel] { editorModel.openFile(dialog->selectedFiles().value(0)); });
}

void ArenaSheets::saveSource(QWidget* parent, EditorModel& editorModel)
{
    QFileDialog* dialog = sourceDialog(parent, QFileDialog::AcceptSave);
    QObject::connect(dialog, &QDialog::accepted, &editorModel,
                     [dialog, &editorModel] { editorModel.saveFile(dialog->selectedFiles().value(0)); });
}

} // namespace lifechain
