#include "app/script/ui/KeyBinding.h"

#include "app/text/ToolTip.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Sheet.h"

#include <QAction>
#include <QComboBox>
#include <QFileInfo>
#include <QKeySequenceEdit>
#include <QMenuBar>
#include <QShortcut>

namespace lifechain::script {
namespace {

struct KeyBinding {
    Q_DECLARE_TR_FUNCTIONS(KeyBinding)
};

} // namespace

bool isKeyInUse(const QWidget& window, const QKeySequence& key)
{
    // The grid and the fields take these without any action.
    if (!controls::arrowDirection(key[0].key()).isNull() || key == (Qt::SHIFT | Qt::Key_D) ||
        key[0].key() == Qt::Key_Backtab)
        return true;
    const auto hasShortcut = [&key](const QAction* action) { return action->shortcuts().contains(key); };
    const auto hasKey = [&key](const QShortcut* shortcut) { return shortcut->keys().contains(key); };
    const auto opensMenu = [&key](const QAction* menu) {
        return QKeySequence::mnemonic(menu->text()) == key;
    };
    return std::ranges::any_of(window.findChildren<QAction*>(), hasShortcut) ||
           std::ranges::any_of(window.findChildren<QShortcut*>(), hasKey) ||
           std::ranges::any_of(window.findChild<QMenuBar*>()->actions(), opensMenu);
}

void askForKeyBinding(QWidget* window, ScriptSettings& settings, const QStringList& scripts)
{
    auto* sheet = new Sheet(window, "bindSheet", KeyBinding::tr("Bind a script to a key"));
    QComboBox* choice = controls::choice("boundScript", KeyBinding::tr("Script"));
    for (const QString& path : scripts) {
        choice->addItem(
            sheet->fontMetrics().elidedText(printable(QFileInfo(path).fileName()), Qt::ElideMiddle, 400),
            path);
        choice->setItemData(choice->count() - 1, plainToolTip(printable(path)), Qt::ToolTipRole);
    }
    auto* keys = new QKeySequenceEdit;
    keys->setObjectName("boundKey");
    keys->setAccessibleName(KeyBinding::tr("Key"));
    sheet->add(controls::column({controls::label("", "muted", choice->accessibleName()), choice}));
    sheet->add(controls::column({controls::label("", "muted", keys->accessibleName()), keys}));
    QLabel* clash = controls::label("keyClash", "bad");
    sheet->add(clash);
    QPushButton* bind = sheet->offer(KeyBinding::tr("Bind"), [&settings, choice, keys] {
        settings.bind(choice->currentData().toString(), keys->keySequence()[0]);
        return Result<>();
    });
    bind->setEnabled(false);
    keys->setFocus();
    QObject::connect(keys, &QKeySequenceEdit::keySequenceChanged, sheet, [=](const QKeySequence& typed) {
        const QKeySequence key = typed.isEmpty() ? typed : QKeySequence(typed[0]);
        const bool isTaken = !key.isEmpty() && isKeyInUse(*window, key);
        clash->setText(isTaken ? KeyBinding::tr("%1 is in use. Choose another key.")
                                     .arg(key.toString(QKeySequence::NativeText))
                               : QString());
        bind->setEnabled(!key.isEmpty() && !isTaken);
        if (bind->isEnabled())
            bind->setFocus();
    });
}

} // namespace lifechain::script
