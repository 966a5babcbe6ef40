#include "app/learn/ui/LearnPanel.h"
#include "app/widgets/Controls.h"
#include "app/window/MenuActions.h"
#include "app/window/Menus.h"
#include "app/window/SidePanel.h"

#include <QDialog>
#include <QGridLayout>
#include <QMenuBar>
#include <QMessageBox>

namespace lifechain {
namespace {

/// A row without keys is a heading.
using KeyRows = QList<std::pair<QString, QString>>;

QString keyNames(const QAction& action)
{
    QStringList names;
    for (const QKeySequence& key : action.shortcuts())
        names << key.toString(QKeySequence::NativeText);
    // Return and Enter have one name in some languages.
    names.removeDuplicates();
    return names.mid(0, 2).join(", ");
}

/// Read from the menus themselves, so that it cannot fall out of date. An action whose text changes
/// has a lasting one as its "what's this".
KeyRows menuKeys(const QWidget* menu)
{
    KeyRows rows;
    for (const QAction* action : menu->actions()) {
        if (action->menu())
            rows += menuKeys(action->menu());
        else if (!action->shortcut().isEmpty())
            rows.append({keyNames(*action), action->whatsThis().isEmpty()
                                                ? withoutMnemonic(action->text()).remove("…")
                                                : action->whatsThis()});
    }
    return rows;
}

KeyRows barKeys(const QMenuBar& bar)
{
    KeyRows rows;
    for (const QAction* title : bar.actions()) {
        if (const KeyRows keys = menuKeys(title->menu()); !keys.isEmpty())
            rows += KeyRows{{{}, withoutMnemonic(title->text())}} + keys;
    }
    return rows;
}

void showKeys(QWidget* window, const QString& title, const KeyRows& rows)
{
    delete window->findChild<QDialog*>("keysDialog");
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("keysDialog");
    dialog->setWindowTitle(title);
    auto* layout = new QGridLayout(dialog);
    layout->setContentsMargins(22, 18, 22, 18);
    layout->setHorizontalSpacing(16);
    const auto perColumn = static_cast<int>((rows.size() + 4) / 3);
    int row = 0;
    int column = 0;
    QString heading;
    const auto addHeading = [&] {
        layout->addWidget(controls::label("", "heading", heading.toUpper()), row++, column, 1, 2,
                          Qt::AlignBottom);
    };
    for (const auto& [keys, text] : rows) {
        // A heading never ends a column.
        if (column < 6 && row + (keys.isEmpty() ? 1 : 0) >= perColumn) {
            row = 0;
            column += 3;
        }
        if (keys.isEmpty())
            heading = text;
        if (keys.isEmpty() || row == 0)
            addHeading();
        if (keys.isEmpty())
            continue;
        layout->addWidget(controls::label("", "value", keys), row, column);
        layout->addWidget(controls::label("", "muted", text), row++, column + 1);
    }
    layout->setColumnMinimumWidth(2, 8);
    layout->setColumnMinimumWidth(5, 8);
    dialog->show();
}

} // namespace

void Menus::fillHelp(QMenu* menu, QWidget* window, SidePanel& side)
{
    const auto addCoursePage = [menu, &side](const ActionSpec& spec, const QString& id) {
        addAction(menu, spec, [&side, id] { qobject_cast<LearnPanel*>(side.showPage("learn"))->open(id); });
    };
    addCoursePage({"course", tr("&Learn Life: a Short Course")}, {});
    addCoursePage({"glossary", tr("&Glossary")}, "glossary");
    addCoursePage({"faq", tr("Common &Questions")}, "faq");
    menu->addSeparator();
    addAction(menu, {"keys", tr("&Keys and Pointer"), {Qt::Key_F1}}, [window] {
        const KeyRows grid{
            {{}, tr("On the grid")},
            {tr("Click, drag"), tr("Toggle a cell, draw")},
            {tr("Right drag"), tr("Pan")},
            {tr("Wheel"), tr("Zoom about the pointer")},
            {tr("Arrows"), tr("Pan")},
            {tr("Shift+arrows"), tr("Move to a cell")},
            {tr("D"), tr("Toggle that cell")},
            {tr("Ctrl+Shift+arrows"), tr("Select from that cell")},
            {tr("Alt+arrows"), tr("Move the selection")},
            {tr("Ctrl+drag"), tr("Duplicate the selection")},
            {tr("Shift+click"), tr("Paste, and keep holding")},
            {tr("Esc"), tr("Cancel, or return to the grid")},
            {tr("Ctrl+Tab"), tr("Go to the next tab")},
            {tr("F6"), tr("Go to the next panel")},
        };
        showKeys(window, tr("Keys and Pointer"), grid + barKeys(*window->findChild<QMenuBar*>()));
    });
    addAction(menu, {"about", tr("&About Lifechain")}, [window] {
        auto* about =
            new QMessageBox(QMessageBox::NoIcon, tr("About Lifechain"),
                            tr("Lifechain %1\n\nConway's Game of Life, on your desk and on Ethereum.\n"
                               "Free software under the MIT licence.")
                                .arg(QCoreApplication::applicationVersion()),
                            QMessageBox::Close, window);
        about->setAttribute(Qt::WA_DeleteOnClose);
        about->setIconPixmap(window->windowIcon().pixmap(56));
        about->open();
    });
}

} // namespace lifechain
